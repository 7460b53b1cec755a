// A WebSocket that comes back by itself, and sends again whatever was not answered.

import { PlagueError } from "./connection.js";

/** @import { Connection } from "./connection.js" */

/**
 * `slow` while an answer is overdue, `offline` while it tries to connect again, and `closed` for
 * good.
 * @typedef {"online" | "slow" | "offline" | "closed"} Line
 */

const SLOW = 1500;
const QUIET = 15000;
const DEAD = 30000;
const LONGEST_MESSAGE = 64 << 10;
/** @type {Record<number, string>} */
const FINAL = { 1009: "too-large", 4404: "no_such_table", 4500: "broken_table" };

export class Socket {
  /** @type {Line} */
  line = "offline";
  /** @type {Map<number, string>} */
  #unanswered = new Map();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {PlagueError | undefined} */
  #cause;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #failures = 0;
  #url;
  #peer;
  #Class;

  /**
   * @param {string} url
   * @param {Pick<Connection, "receive" | "fail" | "tell">} peer
   * @param {typeof WebSocket} Class
   */
  constructor(url, peer, Class) {
    this.#url = url;
    this.#peer = peer;
    this.#Class = Class;
    this.#open();
  }

  /** @param {string} text */
  send(text) {
    if (this.#cause) throw this.#cause;
    if (new TextEncoder().encode(text).length > LONGEST_MESSAGE) {
      throw new PlagueError("too-large", "This is too long to send to a table.");
    }
    this.#unanswered.set(JSON.parse(text).id, text);
    if (this.line === "offline") return;
    this.#socket?.send(text);
    if (this.#unanswered.size === 1) this.#watch();
  }

  close(cause = new PlagueError("closed", "The connection to the table is closed.")) {
    this.#cause ??= cause;
    this.#drop();
    this.#peer.fail(this.#cause);
    this.#become("closed");
  }

  #open() {
    const socket = (this.#socket = new this.#Class(this.#url));
    let heard = false;
    socket.onmessage = ({ data }) => {
      // The server speaks first, unless it refuses.
      if (!heard) for (const text of this.#unanswered.values()) socket.send(text);
      this.#failures = 0;
      this.#unanswered.delete(JSON.parse(data).id);
      this.#become("online");
      this.#watch();
      if (!heard) this.#peer.tell("connected", {});
      heard = true;
      this.#peer.receive(data);
    };
    socket.onclose = ({ code, reason }) =>
      code in FINAL ? this.close(new PlagueError(FINAL[code], reason)) : this.#retry();
    socket.onerror = () => heard || this.#retry();
    this.#after(DEAD, () => this.#retry());
  }

  #retry() {
    this.#drop();
    this.#become("offline");
    const pause = Math.min(250 * 2 ** this.#failures++, 3000);
    this.#after(pause * (0.5 + Math.random() / 2), () => this.#open());
  }

  /** A connection can die without a word, so silence is asked about, and then given up on. */
  #watch() {
    if (!this.#unanswered.size) return this.#after(QUIET, () => this.#peer.tell("quiet", {}));
    this.#after(SLOW, () => {
      this.#become("slow");
      this.#after(DEAD, () => this.#retry());
    });
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    if (!this.#cause) this.#timer = setTimeout(action, delay);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onmessage: null, onclose: null, onerror: () => {} }).close();
    this.#socket = undefined;
  }

  /** @param {Line} line */
  #become(line) {
    if (line === this.line) return;
    this.line = line;
    this.#peer.tell("line", {});
  }
}
