// <plague-table>: a seat at any game, on any transport. Give it a size.
//
//   element.attach(await connect(link))
//   element.attach(await engine.new({ game, players }), { seat: 0, bots: { 1: "greedy" } })
//   element.addEventListener("turn", ({ detail }) => ...)     true once it is your move, then false
import { define, shadow, tell } from "../parts/dom.js";
import { looks } from "./looks.js";
import { OwnHost } from "./own-host.js";
import { Screen } from "./screen.js";

/** @import { HostedTable } from "../client/hosted.js" */
/** @import { Table, TrustedTable } from "../client/table.js" */
/** @import { Host } from "./own-host.js" */

export class PlagueTable extends HTMLElement {
  #root = shadow(this, looks);
  /** @type {[Table, Host] | undefined} */
  #attached;
  /** @type {Screen | undefined} */
  #screen;
  #due = false;

  /**
   * Shows a table, in place of any other. A hosted table has its own seat, bots and pace.
   * @param {HostedTable<any> | TrustedTable<any>} table
   * @param {object} [options]
   * @param {number | null} [options.seat] Whose place this is; without one, a spectator's.
   * @param {import("./own-host.js").Bots} [options.bots] Which bot plays which seat.
   * @param {number} [options.pace] The seconds before a bot moves.
   */
  attach(table, { seat = null, bots = {}, pace = 0.8 } = {}) {
    this.#attached = [table, "hosting" in table ? table : new OwnHost(table, seat, bots, pace)];
    this.disconnectedCallback();
    if (this.isConnected) this.connectedCallback();
  }

  /** Gives the keys to the move. */
  focus() {
    this.#screen?.focus();
  }

  connectedCallback() {
    if (!this.#attached) return;
    this.#screen = new Screen(...this.#attached, (due) => {
      if (due !== this.#due) tell(this, "turn", (this.#due = due));
    });
    this.#root.replaceChildren(this.#screen.element);
  }

  disconnectedCallback() {
    this.#screen?.close();
    this.#screen = undefined;
  }
}

define("plague-table", PlagueTable);
