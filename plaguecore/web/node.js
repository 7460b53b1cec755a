// The npm package's entry under Node.

import { spawn as spawnProcess } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { Connection, PlagueError } from "./client/connection.js";
import { Engine } from "./client/engine.js";
import { ENVIRONMENT, start, unpack } from "./client/python.js";

export * from "./index.js";

/**
 * Starts an engine on Pyodide. Under Node it runs on the caller's own thread.
 * @returns {Promise<Engine>}
 */
export async function local() {
  try {
    const packed = await readFile(new URL("./dist/engine.bin", import.meta.url));
    const { loadPyodide } = await import("pyodide");
    const pyodide = await loadPyodide({ env: { ...ENVIRONMENT } });
    const answer = start(pyodide, await unpack(new Response(packed)));
    const connection = new Connection((peer) => ({
      send: (text) => peer.receive(answer(text) ?? ""),
      close() {},
    }));
    return new Engine(connection);
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    throw new PlagueError("no_engine", `plaguecore cannot start: ${cause}`);
  }
}

/** @param {Parameters<typeof import("./index.js").spawn>[0]} [options] */
export async function spawn({ command = ["plague", "rpc"] } = {}) {
  const child = spawnProcess(command[0], command.slice(1), { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn").catch((error) => {
    const advice = "Install plaguecore with pip, or give the `command` that runs `plague rpc`.";
    throw new PlagueError("no_engine", `${command[0]} cannot be run (${error.code}). ${advice}`);
  });
  const connection = new Connection((peer) => {
    /** @type {PlagueError | undefined} */
    let stopped;
    createInterface(child.stdout).on("line", (line) => peer.receive(line));
    child.stdin.on("error", () => {}); // a broken pipe, which "close" tells better
    child.on("close", (code, signal) => {
      stopped = new PlagueError("closed", `${command.join(" ")} has stopped (${signal ?? code}).`);
      peer.fail(stopped);
    });
    return {
      send(text) {
        if (stopped) throw stopped;
        child.stdin.write(`${text}\n`);
      },
      close: () => child.stdin.end(),
    };
  });
  return new Engine(connection);
}
