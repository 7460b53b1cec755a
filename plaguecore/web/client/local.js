// The engine in a worker, so that the page never waits for it.

import { Connection, PlagueError } from "./connection.js";
import { Engine } from "./engine.js";

/**
 * Starts an engine in this browser. It asks no other origin for anything.
 * @param {{ pyodide?: string | URL }} [options] The address of the folder of the npm package
 *   `pyodide`, if that is not beside this one's.
 * @returns {Promise<Engine>}
 */
export async function local({ pyodide } = {}) {
  // A bundler finds each file by this very spelling, and gives it a name of its own. As a peer
  // dependency, Pyodide is installed beside this package.
  const files = {
    "pyodide.mjs": new URL("../../pyodide/pyodide.mjs", import.meta.url).href,
    "pyodide.asm.mjs": new URL("../../pyodide/pyodide.asm.mjs", import.meta.url).href,
    "pyodide.asm.wasm": new URL("../../pyodide/pyodide.asm.wasm", import.meta.url).href,
    "python_stdlib.zip": new URL("../../pyodide/python_stdlib.zip", import.meta.url).href,
    "pyodide-lock.json": new URL("../../pyodide/pyodide-lock.json", import.meta.url).href,
  };
  if (pyodide) {
    const folder = new URL(`${pyodide}`.replace(/\/?$/, "/"), location.href);
    for (const name in files) Object.assign(files, { [name]: new URL(name, folder).href });
  }
  const bundle = new URL("../dist/engine.bin", import.meta.url).href;
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

  worker.postMessage({ ...files, "engine.bin": bundle });
  const failure = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data.failure);
    worker.onerror = ({ message }) => resolve(message ?? "its worker.js could not be loaded");
  });
  if (failure) {
    worker.terminate();
    throw new PlagueError("no_engine", `plaguecore cannot start: ${failure}`);
  }
  const connection = new Connection((peer) => {
    worker.onmessage = ({ data }) => peer.receive(data);
    worker.onerror = ({ message }) => peer.fail(new PlagueError("internal", message));
    return { send: (text) => worker.postMessage(text), close: () => worker.terminate() };
  });
  return new Engine(connection);
}
