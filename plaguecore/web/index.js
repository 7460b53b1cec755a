// The npm package's entry in a browser. Under Node it is node.js.

export { PlagueError } from "./client/connection.js";
export { Engine } from "./client/engine.js";
export { Table, TrustedTable } from "./client/table.js";
