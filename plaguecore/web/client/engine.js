import { TrustedTable } from "./table.js";

/** @import * as T from "#types" */

/** An engine of your own, from `local()` or `spawn()`. */
export class Engine {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  /**
   * Calls any method of the protocol.
   * @template {keyof T.Methods} M
   * @param {M} method
   * @param {T.Methods[M]["params"]} [params]
   * @returns {Promise<T.Methods[M]["result"]>}
   */
  call(method, params) {
    return this.connection.call(method, params);
  }

  /** The versions, and the games with their player counts and options. */
  hello() {
    return this.call("hello");
  }

  /**
   * Sets a game up. The table's commands, events and state have that game's types.
   * @template {keyof T.Games | (string & {})} G
   * @param {T.Methods<NoInfer<G>>["new"]["params"] & { game: G }} terms
   * @returns {Promise<TrustedTable<G>>}
   */
  async new(terms) {
    return new TrustedTable(this.connection, await this.connection.call("new", terms));
  }

  /**
   * Opens a log in Base64, a share code or a transcript.
   * @template {string} [G=string] The game's id, if you know it.
   * @param {T.Methods["open"]["params"]} saved
   * @returns {Promise<TrustedTable<G>>}
   */
  async open(saved) {
    return new TrustedTable(this.connection, await this.connection.call("open", saved));
  }

  /**
   * Checks every move of a log.
   * @param {string} log Its bytes in Base64.
   */
  validate(log) {
    return this.call("validate", { log });
  }

  /** Stops the engine. Its tables are lost, so export those that you want to keep. */
  close() {
    this.connection.close();
  }
}
