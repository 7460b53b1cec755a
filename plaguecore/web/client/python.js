// The engine on Pyodide, wherever that runs.

/** attrs writes a hash into its source, which must be the one that the bundle has compiled. */
export const ENVIRONMENT = { PYTHONHASHSEED: "0" };

/**
 * Unpacks the bundle, which can be done while Pyodide starts.
 * @param {Response} download
 */
export async function unpack(download) {
  const stream = download.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Uint8Array} bundle
 * @returns {(request: string) => string | undefined} What gives the response to a request.
 */
export function start(pyodide, bundle) {
  pyodide.FS.writeFile("/plaguecore.zip", bundle);
  pyodide.pyimport("sys").path.insert(0, "/plaguecore.zip");
  return pyodide.pyimport("in_pyodide.start").start();
}
