// A table, as a page or a script uses it. It is the same on every transport.
//
//   const table = await engine.new({ game: "iberia", players: ["Ana", "Rui"] });
//   table.game, .name, .players, .options, .goal     what never changes
//   await table.view(seat, { since, at, state, pictures })       seat null is a spectator
//   await table.play(seat, [command], { tick, draws, ...those of view })     gives the view
//   await table.preview(seat, [command], { ...those of view })   gives { seen, complete }
//   await table.choices(seat, chosen, commands)      the next field, after previewing `commands`
//   await table.whyNot(seat, chosen, commands)       a refusal, or null
//   await table.labels(), .components(), .schema(), .export(format, seat)
//   const stop = table.onChange(({ tick }) => ...)   after each change, whoever made it
//   await table.call(method, params)                 any other method, such as a host's own
//
// A `TrustedTable`, from `local()` or `spawn()`, adds bot, undo, end, fork, validate and close.
// A refused call rejects with a `PlagueError`, and changes nothing.

/** @import * as T from "#types" */
/** @import { Connection } from "./connection.js" */

/**
 * What a method takes, beside the table, the seat and the commands.
 * @template {keyof T.Methods} M
 * @typedef {Omit<T.Methods[M]["params"], "table" | "seat" | "commands">} Extras
 */

/**
 * A view, which surely has `state` unless that was left out, and `panels` if they were asked for.
 * @template {string} G
 * @template Asked
 * @typedef {T.View<G>
 *   & (Asked extends { state: false } ? unknown : { state: T.State<G> })
 *   & (Asked extends { pictures: true } ? { panels: Record<string, string> } : unknown)} Shown
 */

/** @template {string} [G=string] The game's id, which gives its commands and events their types. */
export class Table {
  /**
   * @param {Connection} connection
   * @param {T.About<G>} about What `new`, `open`, `fork` or `about` gave.
   */
  constructor(connection, about) {
    this.connection = connection;
    this.id = about.table;
    this.game = /** @type {G} */ (about.game);
    this.name = about.name;
    this.players = about.players;
    this.options = about.options;
    this.goal = about.goal;
  }

  /**
   * Calls any method on this table.
   * @param {string} method
   * @param {object} [params]
   * @returns {Promise<any>}
   */
  call(method, params) {
    return this.connection.call(method, { ...params, table: this.id });
  }

  /**
   * Tells a listener of each change, until the function that this returns is called.
   * @param {(change: T.Changed) => void} listener
   */
  onChange(listener) {
    return this.connection.on("changed", (change) => {
      if ((change.table ?? this.id) === this.id) listener(change);
    });
  }

  /**
   * What a seat sees, and what it may do.
   * @template {Extras<"view">} [const Asked={}]
   * @param {number | null} seat Null for a spectator.
   * @param {Asked} [asked]
   * @returns {Promise<Shown<G, Asked>>}
   */
  view(seat, asked) {
    return this.call("view", { ...asked, seat });
  }

  /**
   * Plays all the commands or none, and gives the seat's view. Only the last command may draw.
   * @template {Extras<"play">} [const Asked={}]
   * @param {number} seat
   * @param {readonly (T.Command<G> | string)[]} commands
   * @param {Asked} [asked]
   * @returns {Promise<Shown<G, Asked>>}
   */
  play(seat, commands, asked) {
    return this.call("play", { ...asked, seat, commands });
  }

  /**
   * The seat's view after some commands, as far as it can know without playing them.
   * @template {Extras<"preview">} [const Asked={}]
   * @param {number} seat
   * @param {readonly (T.Command<G> | string)[]} commands
   * @param {Asked} [asked]
   * @returns {Promise<{ seen: Shown<G, Asked>, complete: boolean }>}
   */
  preview(seat, commands, asked) {
    return this.call("preview", { ...asked, seat, commands });
  }

  /**
   * The next field to choose on the way to a legal command, with a button for each value.
   * @param {number} seat
   * @param {T.Chosen} [chosen] The fields that are settled.
   * @param {readonly (T.Command<G> | string)[]} [commands] Commands to preview first.
   * @returns {Promise<T.Choices<G>>}
   */
  choices(seat, chosen, commands) {
    return this.call("choices", { seat, chosen, commands });
  }

  /**
   * Why no legal command fits what was chosen; null if one does.
   * @param {number} seat
   * @param {T.Chosen} chosen A command, or some of its fields.
   * @param {readonly (T.Command<G> | string)[]} [commands] Commands to preview first.
   * @returns {Promise<T.Refusal<G> | null>}
   */
  whyNot(seat, chosen, commands) {
    return this.call("why_not", { seat, chosen, commands });
  }

  /**
   * The name and the rules text of every id, by kind and id.
   * @returns {Promise<Record<string, Record<string, T.Label>>>}
   */
  labels() {
    return this.call("labels");
  }

  /**
   * The map, tiles and cards.
   * @returns {Promise<T.Components<G>>}
   */
  components() {
    return this.call("components");
  }

  /**
   * The game's JSON Schema. Its `x-kind` says which kind of label a field's ids have.
   * @returns {Promise<Record<string, any>>}
   */
  schema() {
    return this.call("schema");
  }

  /**
   * A log in Base64, a share code or a transcript.
   * @param {T.Methods["export"]["params"]["format"]} format
   * @param {number | null} [seat] For a log of only what that seat, or a spectator, saw.
   * @returns {Promise<string>}
   */
  async export(format, seat) {
    return (await this.call("export", { format, seat })).data;
  }
}

/**
 * A table on an engine of your own, which trusts you with every seat.
 * @template {string} [G=string]
 * @extends {Table<G>}
 */
export class TrustedTable extends Table {
  /** @type {Table<G>["call"]} */
  async call(method, params) {
    const result = await super.call(method, params);
    // Nobody else can change this table, so its engine sends no notice.
    if (["play", "undo", "end"].includes(method)) {
      this.connection.tell("changed", { table: this.id, tick: result.tick });
    }
    return result;
  }

  /**
   * A bot's move, not yet played. Null if the seat has none, or is not awaited and lets it be.
   * @param {number} seat
   * @param {Extras<"bot">["bot"]} [bot]
   * @returns {Promise<T.Command<G> | null>}
   */
  async bot(seat, bot) {
    return (await this.call("bot", { seat, bot })).command;
  }

  /**
   * Takes steps back.
   * @param {{ steps?: number, seat?: number | null }} [asked] How many, and who asked.
   * @returns {Promise<T.Changed>}
   */
  undo(asked) {
    return this.call("undo", asked);
  }

  /**
   * Ends the game from outside its rules.
   * @param {readonly number[]} winners
   * @param {string} reason Such as "resignation".
   * @returns {Promise<T.Changed>}
   */
  end(winners, reason) {
    return this.call("end", { winners, reason });
  }

  /**
   * Copies the game to a new table.
   * @param {Extras<"fork">} [asked]
   * @returns {Promise<TrustedTable<G>>}
   */
  async fork(asked) {
    return new TrustedTable(this.connection, await this.call("fork", asked));
  }

  /**
   * Checks every move of the game.
   * @returns {Promise<T.Report>}
   */
  validate() {
    return this.call("validate");
  }

  /** Forgets the table. */
  async close() {
    await this.call("close");
  }
}
