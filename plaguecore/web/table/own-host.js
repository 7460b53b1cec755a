// What `plague serve` adds to a game, for a table on an engine of your own: it moves the bots, takes
// moves back and ends the game. It has the members of a `HostedTable` that the element uses.

/** @import { HostedTable } from "../client/hosted.js" */
/** @import { TrustedTable } from "../client/table.js" */
/** @import * as T from "#types" */

/** @typedef {Record<number, NonNullable<Parameters<TrustedTable["bot"]>[1]>>} Bots */
/**
 * @typedef {Pick<HostedTable, "hosting" | "line" | "proof" | "links" | "clocks" | "resign"
 *   | "askUndo" | "answerUndo" | "hold" | "share"> & { onHosting(tell: () => void): () => void }} Host
 */

export class OwnHost {
  line = /** @type {const} */ ("online");
  proof = null;
  links = null;
  #changes = 0;
  #held = false;
  #tell = () => {};
  #table;
  #bots;
  #pace;

  /**
   * @param {TrustedTable} table
   * @param {number | null} seat
   * @param {Bots} bots
   * @param {number} pace The seconds before a bot moves.
   */
  constructor(table, seat, bots, pace) {
    this.#table = table;
    this.#bots = bots;
    this.#pace = pace;
    const seats = table.players.map((name, at) => ({ name, bot: bots[at] ?? null, present: true }));
    /** @type {T.Hosting} It is closed from the start, since its owner may know every secret. */
    this.hosting = {
      ...{ stage: "closed", tick: 0, seat, seats, spectators: 0, clocks: null, running: [] },
      ...{ undo: true, undo_request: null, aids: true, held_by: [], luck: null, notice: "" },
    };
  }

  /**
   * The bots move until the function that this returns is called.
   * @param {() => void} tell
   */
  onHosting(tell) {
    this.#tell = tell;
    const stop = this.#table.onChange(() => this.#wake());
    this.#wake();
    return () => (this.#changes++, stop());
  }

  clocks() {
    return null;
  }

  async resign() {
    const { games } = /** @type {T.Hello} */ (await this.#table.connection.call("hello"));
    const together = games.find(({ id }) => id === this.#table.game)?.cooperative;
    const others = [...this.#table.players.keys()].filter((seat) => seat !== this.hosting.seat);
    await this.#table.end(together ? [] : others, "resignation");
  }

  /** @param {number | null} [tick] */
  async askUndo(tick) {
    const { seat } = this.hosting;
    const view = await this.#table.view(seat, { state: false });
    if (view.tick === tick && view.may_undo) await this.#table.undo({ seat });
  }

  async answerUndo() {
    throw new Error("nobody has asked to take a move back");
  }

  /** @param {boolean} hold */
  async hold(hold) {
    this.#held = hold;
    this.#wake();
  }

  /** @param {number} [at] */
  async share(at) {
    const copy = await this.#table.fork({ at });
    return copy.export("code").finally(() => copy.close());
  }

  #wake() {
    const change = ++this.#changes;
    this.#moveABot(() => change === this.#changes && !this.#held).catch((error) => {
      if (change !== this.#changes) return;
      this.hosting = { ...this.hosting, notice: `A bot cannot move: ${error.message}` };
      this.#tell();
    });
  }

  /** @param {() => boolean} due Whether nothing has come between. */
  async #moveABot(due) {
    const [table, { seat }] = [this.#table, this.hosting];
    const seats = Object.keys(this.#bots).map(Number);
    if (!seats.length) return;
    const { tick, to_act, legal } = await table.view(seat, { state: false });
    // A person who is deciding too is not watching. One with a card needs time to reach for it.
    const share = seat !== null && to_act.includes(seat) ? 0.25 : legal.length ? 2 : 1;
    await new Promise((resolve) => setTimeout(resolve, 1000 * this.#pace * share));
    // Those who could only play out of turn are asked first.
    seats.sort((one, other) => Number(to_act.includes(one)) - Number(to_act.includes(other)));
    for (const bot of to_act.length ? seats : []) {
      const command = due() && (await table.bot(bot, this.#bots[bot]));
      if (command && due()) return void (await table.play(bot, [command], { tick, state: false }));
    }
  }
}
