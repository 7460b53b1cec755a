// The worker behind `local()`. Its first message gives the address of each file, by name. It answers
// that with `{}` or `{ failure }`, and each later request with its response.

import { ENVIRONMENT, start, unpack } from "./python.js";

onmessage = async ({ data: files }) => {
  try {
    const answer = await started(files);
    onmessage = ({ data }) => postMessage(answer(data));
    postMessage({});
  } catch (error) {
    postMessage({ failure: /** @type {Error} */ (error).message });
  }
};

/** @param {Record<string, string>} files */
async function started(files) {
  /** @type {(error: Error) => void} */
  let fail = () => {};
  const failed = new Promise((_, reject) => (fail = reject));

  /**
   * Pyodide only logs a file that it cannot load, and then waits for ever.
   * @template T
   * @param {string} name
   * @param {(address: string) => Promise<T>} load
   */
  async function loading(name, load) {
    try {
      return await load(files[name]);
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      fail(new Error(`${name} could not be loaded from ${files[name]} (${cause})`));
      return /** @type {T} */ (await new Promise(() => {}));
    }
  }

  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const download = async (/** @type {string} */ address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`status ${response.status}`);
    // Many hosts answer with the page itself for a file that they lack.
    if (response.headers.get("content-type")?.startsWith("text/html")) throw new Error("not found");
    return response;
  };
  const module = (/** @type {string} */ address) =>
    import(/* @vite-ignore */ /* webpackIgnore: true */ address);
  // Pyodide asks for its files by their own names, which a bundler has changed.
  self.fetch = (address) => loading(`${address}`.replace(/.*\//, ""), download);
  /** @type {any} */ (WebAssembly).instantiateStreaming = (
    /** @type {Parameters<typeof instantiateStreaming>} */ ...given
  ) => loading("pyodide.asm.wasm", () => instantiateStreaming(...given));

  const bundle = loading("engine.bin", (address) => download(address).then(unpack));
  const ready = async () => {
    const runtime = loading("pyodide.asm.mjs", module);
    /** @type {typeof import("pyodide")} */
    const { loadPyodide } = await loading("pyodide.mjs", module);
    const pyodide = await loadPyodide({
      indexURL: "/",
      createPyodideModule: async (settings) => (await runtime).default(settings),
      env: { ...ENVIRONMENT },
    });
    performance.mark("pyodide-ready");
    return start(pyodide, await bundle);
  };
  performance.mark("pyodide-begun");
  return /** @type {ReturnType<typeof start>} */ (await Promise.race([ready(), failed]));
}
