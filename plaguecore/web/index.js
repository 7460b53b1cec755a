// The npm package's entry in a browser. Under Node it is node.js.

import { PlagueError } from "./client/connection.js";

export { PlagueError };
export { local } from "./client/local.js";
export { Engine } from "./client/engine.js";
export { Table, TrustedTable } from "./client/table.js";

/**
 * Starts `plague rpc`, which is quicker than `local()` but needs Node, and plaguecore in Python.
 * Node waits for it, so close the engine when you are done.
 * @type {(options?: { command?: string[] }) => Promise<import("./client/engine.js").Engine>}
 */
export const spawn = async () => {
  throw new PlagueError("no_engine", "spawn() needs Node. In a browser, use local().");
};
export { connect, HostedTable } from "./client/hosted.js";
