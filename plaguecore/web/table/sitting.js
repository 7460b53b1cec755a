// One seat at one table: what it has seen, and the move that it is putting together. It draws nothing.
//
// A move is a plan of commands, which are previewed, and the picks towards the next one. Nothing is
// played before `confirm`, which sends that plan and the tick of its preview. One loop makes all
// the calls, so answers never cross, and `scene` changes all at once.
import { byType, isPlain, narrowing, opening } from "./answers.js";
import { areWays, left, meeting, same, settled } from "./picks.js";

/** @import { Table } from "../client/table.js" */
/** @import { Answer, Labels } from "./answers.js" */
/** @import { Fields, Offer, Pick } from "./picks.js" */
/** @import * as T from "#types" */

/**
 * @typedef {object} Move
 * @property {readonly Offer[]} plan
 * @property {readonly Pick[]} picks
 * @property {{ offers: readonly Offer[], at: Fields }} [ways] Other forms of the plan's last command.
 */

/**
 * @typedef {object} Scene
 * @property {Move} move
 * @property {T.View} view The game as it is.
 * @property {T.View} seen The game after the plan.
 * @property {boolean} complete Whether `seen` shows all of the plan, which it cannot past a die.
 * @property {boolean} open Whether another command can follow the plan.
 * @property {readonly Offer[]} legal What can be chosen next.
 * @property {Answer[]} answers
 * @property {Answer[]} plain
 */

/** @type {Move} */
const NOTHING = { plan: [], picks: [] };
const SHOWN = /** @type {const} */ ({ state: false, pictures: true });

const commandsOf = (/** @type {readonly Offer[]} */ plan) => plan.map(({ command }) => command);

/** Whether the seat can do nothing just now, in a game that goes on. */
const isShut = (/** @type {T.View | undefined} */ view) => view?.legal.length === 0 && !view.result;

export class Sitting {
  /** @type {Scene | undefined} */
  scene;
  /** @type {T.View["steps"][number][]} */
  steps = [];
  /** @type {Labels} */
  labels = {};
  move = NOTHING;
  /** Why the last move was not played, or was put away. */
  trouble = "";
  /** @type {{ plan: readonly Offer[], tick: number } | undefined} */
  sending;
  /** @type {T.View | undefined} */
  #view;
  #behind = false;
  #working = false;
  #table;
  #onChange;

  /**
   * @param {Table} table
   * @param {number | null} seat
   * @param {(own: boolean) => void} onChange `own` if this person brought the change about.
   */
  constructor(table, seat, onChange) {
    this.#table = table;
    this.seat = seat;
    this.#onChange = onChange;
  }

  /** Whether `scene` lags behind what the person has done. */
  get busy() {
    return Boolean(this.sending) || this.scene?.move !== this.move;
  }

  get choosing() {
    return this.move.plan.length + this.move.picks.length > 0;
  }

  /** Whether a move out of turn has to wait, since another seat is in the middle of one. */
  get waiting() {
    return this.choosing && isShut(this.scene?.view);
  }

  /** @param {number | null} [tick] The table's, if it is known. */
  catchUp(tick) {
    if (tick === this.#view?.tick && this.#view) return;
    this.#behind = true;
    this.#work();
  }

  /**
   * Narrows the choice. Once one command is left, it joins the plan.
   * @param {Pick} pick
   * @param {readonly Offer[]} offers Those that it leaves.
   * @param {{ afresh?: boolean, onBoard?: boolean }} how
   */
  pick(pick, offers, { afresh, onBoard } = {}) {
    if (this.busy) return;
    const { plan, picks } = this.move;
    const ways = onBoard && areWays(offers) ? { offers, at: pick.fields } : undefined;
    if (ways || offers.length === 1) this.#make({ plan: [...plan, offers[0]], picks: [], ways });
    else this.#make({ plan, picks: [...(afresh ? [] : picks), pick] });
  }

  /** @param {Fields} [fields] Which way the last command is to go; by default the next one. */
  turn(fields) {
    const { plan, ways } = this.move;
    if (!ways || this.sending) return;
    const next = ways.offers.findIndex((it) => same(it.command, plan.at(-1)?.command)) + 1;
    const offer = fields ? meeting(ways.offers, fields)[0] : ways.offers[next % ways.offers.length];
    this.#make({ plan: plan.with(-1, offer), picks: [], ways });
  }

  /** Keeps the last command as it is, so that another can follow. */
  goOn() {
    if (!this.busy) this.#make({ plan: this.move.plan, picks: [] });
  }

  /** Drops the picks, or if there are none the plan's last command. */
  back() {
    const { plan, picks } = this.move;
    if (!this.sending) this.#make({ plan: picks.length ? plan : plan.slice(0, -1), picks: [] });
  }

  /** @param {number} index The command of the plan to drop. Those that needed it go too. */
  drop(index) {
    if (!this.sending) this.#make({ plan: this.move.plan.toSpliced(index, 1), picks: [] });
  }

  confirm(plan = this.move.plan) {
    if (this.busy || this.waiting || !this.scene || !plan.length) return;
    this.sending = { plan, tick: this.scene.seen.tick };
    this.#make(this.move);
  }

  /**
   * Why no command has these fields, after the plan.
   * @param {T.Chosen} chosen
   */
  async whyNot(chosen) {
    if (this.seat === null || !this.scene?.open) return null;
    return this.#table.whyNot(this.seat, chosen, commandsOf(this.scene.move.plan));
  }

  /** What the picks have settled. */
  get chosen() {
    return this.move.picks.length ? settled(left(this.scene?.legal ?? [], this.move.picks)) : {};
  }

  /** @param {Move} move */
  #make(move) {
    this.move = move;
    this.trouble = "";
    this.#onChange(true);
    this.#work();
  }

  async #work() {
    if (this.#working) return;
    this.#working = true;
    try {
      if (!this.#view) this.labels = await this.#table.labels();
      let own = false;
      while (this.#behind || this.busy) {
        own ||= this.busy;
        if (this.sending) await this.#send(this.sending);
        else if (this.#behind || !this.#view) await this.#look();
        const scene = await this.#stage(this.move, /** @type {T.View} */ (this.#view));
        if (scene?.move !== this.move) continue;
        this.scene = scene;
        this.#onChange(own);
        own = false;
      }
    } catch (error) {
      this.move = this.scene?.move ?? NOTHING;
      this.trouble = sentence(error);
      this.#onChange(false);
    } finally {
      this.#working = false;
    }
  }

  async #look() {
    this.#behind = false;
    const old = this.#view;
    const view = await this.#table.view(this.seat, { ...SHOWN, since: old?.tick ?? -1 });
    this.#keep(view);
    if (!old || !this.choosing || this.sending) return;
    const undone = (view.steps[0]?.number ?? view.step + 1) <= old.step;
    const [first, ...rest] = this.move.plan;
    const now = view.legal.find((it) => same(it.command, first?.command));
    // The same command can mean something else after an undo, or a move from another device.
    const gone = first?.label !== now?.label && !isShut(view);
    if (undone || gone || view.steps.some((it) => it.seat === this.seat)) this.#cut(NOTHING);
    else if (now && now.hint !== first.hint) this.move = { ...this.move, plan: [now, ...rest] };
  }

  /** @param {{ plan: readonly Offer[], tick: number }} sending */
  async #send({ plan, tick }) {
    const asked = { ...SHOWN, tick, since: this.#view?.tick };
    try {
      this.#keep(await this.#table.play(Number(this.seat), commandsOf(plan), asked));
      this.move = NOTHING;
    } catch (error) {
      const stale = error instanceof Error && "code" in error && error.code === "stale";
      const why = stale ? "The game moved on first. Look again, then confirm." : sentence(error);
      this.trouble = `Your move was not played. ${why}`;
      this.#behind = true;
    } finally {
      this.sending = undefined;
    }
  }

  /** @param {T.View} view */
  #keep(view) {
    this.#view = view;
    const kept = view.steps[0]?.number ?? view.step + 1;
    this.steps = [...this.steps.filter(({ number }) => number < kept), ...view.steps];
  }

  /** @param {Move} move */
  #cut(move) {
    this.move = move;
    this.trouble = "What you had chosen is no longer possible, and was not played.";
  }

  /**
   * @param {Move} move
   * @param {T.View} view
   * @returns {Promise<Scene | undefined>} Nothing if the move had to be cut short.
   */
  async #stage(move, view) {
    const { plan, picks, ways } = move;
    const [seat, commands, last] = [Number(this.seat), commandsOf(plan), this.scene];
    let [seen, complete] = [view, true];
    if (isShut(view)) {
      return { move, view, seen, complete, open: !plan.length, legal: [], answers: [], plain: [] };
    }
    try {
      if (last?.view === view && last.move.plan === plan) ({ seen, complete } = last);
      else if (plan.length) ({ seen, complete } = await this.#table.preview(seat, commands, SHOWN));
      const open = !plan.length || (complete && seen.to_act.includes(seat));
      const legal = open && !ways ? seen.legal : [];
      const offers = ways?.offers ?? left(legal, picks);
      if (picks.length && !offers.length) {
        if (this.move === move) this.#cut({ plan, picks: [] });
        return;
      }
      const before = ways ? commands.slice(0, -1) : commands;
      const fielded = offers.filter((offer) => !isPlain(offer));
      const answers = await (ways || picks.length
        ? narrowing(offers, this.labels, (chosen) => this.#table.choices(seat, chosen, before))
        : opening(fielded, this.labels));
      const plain = byType(legal.filter(isPlain), this.labels);
      return { move, view, seen, complete, open, legal, answers, plain };
    } catch (error) {
      if (!plan.length) throw error;
      if (this.move === move) this.#cut({ plan: plan.slice(0, -1), picks: [] });
    }
  }
}

/**
 * A refusal's reason as a sentence.
 * @param {unknown} cause
 */
export function sentence(cause) {
  const text = cause instanceof Error ? cause.message : String(cause);
  return text.charAt(0).toUpperCase() + text.slice(1).replace(/[^.?!]$/, "$&.");
}
