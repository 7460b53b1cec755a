// A seat, or a spectator's place, at a table of `plague serve`.
//
//   const table = await connect(link);       a `Table`, once the server has answered
//   table.seat                               the seat that the link holds; null for a spectator
//   table.hosting                            its stage, who is there, clocks, an undo request
//   table.line                               "online", "slow", "offline" or "closed"
//   table.onHosting(() => ...)               after each change of those two, or of the proof
//   await table.begun()                      until there is a game to view
//   table.clocks()                           each seat's milliseconds at this instant, or null
//   await table.resign(), .askUndo(), .answerUndo(agree), .hold(true)
//   table.proof, table.links, await table.share(step)      for the end of the game
//
// It makes, sends and checks the phrases by itself. While the server is away a call waits, and is
// sent again when it is back. A move is played once, however often it is sent.

import { Connection } from "./connection.js";
import { Witness } from "./proof.js";
import { randomDigits } from "./sha256.js";
import { Socket } from "./socket.js";
import { Table } from "./table.js";

/** @import * as T from "#types" */

/**
 * Connects to the table that a link opens. It waits for a server that is not there yet.
 * @template {string} [G=string] The game's id, if you know it.
 * @param {string | URL} link
 * @param {object} [options]
 * @param {import("./proof.js").Keeper} [options.storage] Keeps the proof; `localStorage` if absent.
 * @param {typeof WebSocket} [options.WebSocket] For Node before version 22, which has none.
 * @returns {Promise<HostedTable<G>>}
 */
export async function connect(link, options = {}) {
  const { origin, pathname } = new URL(link, globalThis.location?.href);
  const url = origin + pathname;
  /** @type {Socket[]} */
  const sockets = [];
  const connection = new Connection((peer) => {
    sockets.push(new Socket(url.replace(/^http/, "ws"), peer, options.WebSocket ?? WebSocket));
    return sockets[0];
  });
  const about = await connection.call("about");
  /** @type {T.Hosting} */
  let hosting;
  const stop = connection.on("hosting", (newer) => (hosting = newer));
  const asked = await connection.call("hosting");
  hosting ??= asked;
  stop();
  const witness = new Witness(url, options.storage ?? browserStorage());
  return new HostedTable(connection, about, { url, socket: sockets[0], witness, hosting });
}

function browserStorage() {
  try {
    return globalThis.document && localStorage;
  } catch {
    return undefined; // the person has turned it off
  }
}

/**
 * @template {string} [G=string]
 * @extends {Table<G>}
 */
export class HostedTable extends Table {
  #url;
  #socket;
  #witness;
  #heardAt = 0;
  #promised = false;
  #gave = false;

  /**
   * @param {Connection} connection
   * @param {T.About<G>} about
   * @param {{ url: string, socket: Socket, witness: Witness, hosting: T.Hosting }} parts
   */
  constructor(connection, about, { url, socket, witness, hosting }) {
    super(connection, about);
    this.#url = url;
    this.#socket = socket;
    this.#witness = witness;
    /** What the host adds to the game, as it last said. */
    this.hosting = hosting;
    /** The seat that the link holds; null for a spectator. */
    this.seat = hosting.seat;
    connection.on("hosting", (newer) => this.#hear(newer));
    connection.on("connected", () => (this.#promised = this.#gave = false));
    connection.on("quiet", () => this.#send("hosting"));
    this.#hear(hosting);
  }

  /** The state of the connection. */
  get line() {
    return this.#socket.line;
  }

  /** This seat's proof of fair luck. Null before the game, for a spectator and an opened log. */
  get proof() {
    return this.#witness.proof(this.id, this.players.length);
  }

  /** The addresses of the replay page and of the whole log; null until the table is closed. */
  get links() {
    if (this.hosting.stage !== "closed") return null;
    return { replay: `${this.#url}/replay`, log: `${this.#url}/log` };
  }

  /** Each seat's time left at this instant, in milliseconds; null without clocks. */
  clocks() {
    const { clocks, running } = this.hosting;
    const spent = this.line === "offline" ? 0 : performance.now() - this.#heardAt;
    const now = (/** @type {number} */ left, /** @type {number} */ seat) =>
      running.includes(seat) ? Math.max(0, left - spent) : left;
    return clocks?.map(now) ?? null;
  }

  /**
   * Tells a listener when `hosting`, `line` or `proof` changes, until the result is called.
   * @param {(hosting: T.Hosting) => void} listener
   */
  onHosting(listener) {
    const tell = () => listener(this.hosting);
    const stops = ["hosting", "line"].map((name) => this.connection.on(name, tell));
    return () => stops.forEach((stop) => stop());
  }

  /**
   * Waits until there is a game that this link may view.
   * @returns {Promise<void>}
   */
  begun() {
    return new Promise((resolve) => {
      const look = () => this.hosting.tick !== null && (stop(), resolve());
      const stop = this.onHosting(look);
      look();
    });
  }

  /** @type {Table<G>["call"]} */
  call(method, params) {
    return super.call(method, method === "play" ? { key: randomDigits(6), ...params } : params);
  }

  /**
   * Gives up. All the others win, or in a cooperative game nobody does.
   * @returns {Promise<void>}
   */
  resign() {
    return this.call("resign");
  }

  /**
   * Asks the other people to let this seat take its last step back, if the view has `may_undo`.
   * @param {number | null} [tick] That view's tick.
   * @returns {Promise<void>}
   */
  askUndo(tick = this.hosting.tick) {
    return this.call("ask_undo", { tick });
  }

  /**
   * Answers `hosting.undo_request`. The seat that asked withdraws it with false.
   * @param {boolean} agree
   * @returns {Promise<void>}
   */
  answerUndo(agree) {
    return this.call("answer_undo", { tick: this.hosting.tick, agree });
  }

  /**
   * Makes the bots wait until this seat has played, for a minute at most, or lets them go on.
   * @param {boolean} hold
   * @returns {Promise<void>}
   */
  hold(hold) {
    return this.call("hold", { hold });
  }

  /**
   * A share code, once the table is closed. Before that it would give secrets away.
   * @param {number} [at] The last step that it is to hold.
   * @returns {Promise<string>}
   */
  async share(at) {
    return (await this.call("export", { format: "code", at })).data;
  }

  /** Leaves the table. The link goes on working. */
  close() {
    this.connection.close();
  }

  /** @param {T.Hosting} hosting */
  #hear(hosting) {
    this.hosting = hosting;
    this.#heardAt = performance.now();
    if (!hosting.luck || this.seat === null) return;
    const phrase = this.#witness.hear(hosting.luck, hosting.seats);
    if (!hosting.luck.phrases && !this.#promised) {
      this.#promised = true;
      this.#send("promise", { hash: this.#witness.hash });
    }
    if (phrase && !this.#gave) {
      this.#gave = true;
      this.#send("phrase", { phrase });
    }
  }

  /**
   * A call that nobody waits for. If it is refused, the exchange is tried again.
   * @param {string} method
   * @param {object} [params]
   */
  #send(method, params) {
    this.call(method, params).catch(() => (this.#promised = this.#gave = false));
  }
}
