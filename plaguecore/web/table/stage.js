// The board and the panels: what pointing at them means, and when they may move.
import { Board } from "../parts/board.js";
import { make } from "../parts/dom.js";
import { Panels } from "../parts/panels.js";
import { marksIn } from "../parts/picture.js";
import { labelsOf } from "./answers.js";
import { areWays, left, meeting, pointed, same } from "./picks.js";
import { sentence } from "./sitting.js";
import { lights, Targets } from "./targets.js";

/** @import { Fields } from "./picks.js" */
/** @import { Scene, Sitting } from "./sitting.js" */
/** @import { Target } from "./targets.js" */

const ROOMY = 560; // px of width and height in which a whole board can be read
const LINGER = 4000; // ms for which a touched part keeps still, and a label stays

export class Stage {
  board = new Board();
  panels = new Panels();
  /** The label and rules text of what was pointed at. */
  label = make("p", { id: "label", role: "status", hidden: true });
  #targets = new Targets();
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Map<Element, number>} when a pointer last moved on the board and on the panels */
  #touched = new Map();
  /** @type {Element | undefined} the one on which the last choice was made */
  #pointedIn;
  /** @type {Target | undefined} */
  #hovered;
  #labelTimer = 0;
  #sitting;
  #open;

  /**
   * @param {Sitting} sitting
   * @param {(tab: "board" | "panels") => void} open Makes room for one of them on a small screen.
   */
  constructor(sitting, open) {
    this.#sitting = sitting;
    this.#open = open;
    for (const part of [this.board, this.panels]) {
      part.shadowRoot?.adoptedStyleSheets.push(lights);
      part.onclick = (event) => this.#click(event, part);
      part.onpointerdown = part.onwheel = () => void this.#touched.set(part, performance.now());
      part.onpointermove = (event) => {
        this.#touched.set(part, performance.now());
        if (event.pointerType === "mouse" && !event.buttons) this.#hover(event);
      };
      part.onpointerleave = (event) => event.pointerType === "mouse" && this.#hover();
    }
  }

  /**
   * @param {Scene} scene
   * @param {boolean} own
   */
  show(scene, own) {
    const [before, { seat }] = [this.#scene, this.#sitting];
    if (scene === before) return;
    this.#scene = scene;
    const all = scene.seen.panels ?? {};
    const mine = `seat-${seat}`;
    this.#targets.light(() => "");
    this.board.show(all.board, { follow: false });
    this.panels.show(mine in all ? { [mine]: all[mine], ...all } : all, { follow: false });
    if (!before && Math.min(this.board.clientWidth, this.board.clientHeight) >= ROOMY) {
      this.board.showWhole();
    }
    this.#targets.find(new Map([["board", this.board.svg], ...this.panels.svgs]));
    this.#targets.light((target) => this.#look(target, scene));

    // Others' moves never shift the pictures of someone who is aiming.
    const due = (/** @type {Scene | undefined} */ it) => it?.view.to_act.includes(seat ?? -1);
    if (own || !(this.#sitting.choosing || (due(before) && due(scene)))) {
      this.#bring(scene, own, Boolean(due(scene)) || this.#sitting.choosing);
    }
    this.#pointedIn = undefined;
  }

  /** @param {Fields} [fields] Those of a button, whose targets stand out. */
  aim(fields) {
    const offers = left(this.#scene?.legal ?? [], this.#sitting.move.picks);
    const meant = fields ? meeting(offers, fields) : [];
    this.#targets.aim((target) => meeting(meant, target.fields).length > 0);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} own
   * @param {boolean} choosing
   */
  #bring({ legal, move }, own, choosing) {
    // Cards are left out: they can be played at most times, and have a button too.
    const wanted = (choosing && legal.length ? this.#targets.shown : []).filter(
      ({ element, fields }) => element.matches(".lit") && !("card" in fields),
    );
    const onBoard = wanted.some(({ panel }) => panel === "board");
    // Beside the board, a shared panel shows the choice itself, and one's own only the pieces.
    if (onBoard) wanted.sort((one, other) => Number(isSeat(one)) - Number(isSeat(other)));
    const placed = this.#pointedIn === this.board && move.plan.length;
    if (wanted.length && !placed) this.#open(onBoard ? "board" : "panels");
    for (const part of [this.board, this.panels]) {
      const lit = wanted.map((it) => it.element).filter((it) => part.shadowRoot?.contains(it));
      const marks = marksIn([...(part.shadowRoot?.children ?? [])]);
      const touched = performance.now() - (this.#touched.get(part) ?? -LINGER) < LINGER;
      if (part === this.#pointedIn && (!lit.length || lit.some((it) => isIn(it, part)))) continue;
      if (touched && !own && !choosing) continue;
      if (part === this.panels && choosing && !own && !lit.length) {
        part.scrollTo({ top: 0 }); // to one's own panel
        continue;
      }
      // A turn begins at one's own pawn, if there is one, wherever the last move was.
      const pawn = own ? null : this.board.svg?.querySelector(`[data-seat="${this.#sitting.seat}"]`);
      const [nearest, ...others] = byDistance(lit, pawn ?? marks[0] ?? part);
      const chief = part === this.board ? [nearest, ...marks, ...others] : [...lit, ...marks];
      if (lit.length || marks.length) part.reveal(chief.filter(Boolean));
    }
  }

  /**
   * Another seat's panel has the same parts as one's own, which must not stand for them.
   * @param {Target} target
   */
  #counts(target) {
    const foreign = isSeat(target) && target.panel !== `seat-${this.#sitting.seat}`;
    return !foreign || "card" in target.fields || "seat" in target.fields;
  }

  /**
   * @param {Target} target
   * @param {Scene} scene
   */
  #look(target, { legal, complete, move: { plan, picks } }) {
    if (!this.#counts(target)) return "";
    // No picture can show what a die will bring, so the ring shows what the move is aimed at.
    if (!complete && meeting(plan.slice(-1), target.fields).length) return "picked";
    if (picks.some(({ fields }) => same(fields, target.fields))) return "picked";
    return pointed(legal, picks, target.fields).length ? "lit" : "";
  }

  /**
   * @param {MouseEvent} event
   * @param {Element} part
   */
  #click(event, part) {
    const [sitting, all] = [this.#sitting, this.#targets.under(event)];
    const under = all.filter((target) => this.#counts(target));
    const { picks, ways } = sitting.move;
    const legal = this.#scene?.legal ?? [];
    const choose = (/** @type {Target} */ target, /** @type {boolean} */ afresh) => {
      const offers = pointed(legal, afresh ? [] : picks, target.fields);
      const pick = { fields: target.fields, ...this.#words(target) };
      if (offers.length) sitting.pick(pick, offers, { afresh, onBoard: part === this.board });
      return offers.length > 0;
    };
    this.#pointedIn = part;
    this.#say(undefined);
    if (under.some(({ fields }) => same(fields, ways?.at))) return sitting.turn();
    // The second half of a double click would land on what the first has brought.
    if (sitting.busy || event.detail > 1) return;
    for (const target of under) {
      if (picks.some(({ fields }) => same(fields, target.fields))) return sitting.back();
      if (choose(target, false)) return;
    }
    if (under.some((target) => choose(target, true))) return;
    this.#pointedIn = undefined;
    this.#say(all[0]);
    if (under.length) this.#refuse(under[0]);
  }

  /**
   * Says why a target does not fit, where the type of command is known.
   * @param {Target} target
   */
  async #refuse(target) {
    const { id, ...fields } = target.fields;
    const [field] = Object.keys(this.#scene?.answers[0]?.fields ?? {});
    const typed = Object.entries(fields).map(([key, it]) => [key, isNaN(+it) ? it : +it]);
    const chosen = { ...this.#sitting.chosen, ...Object.fromEntries(typed) };
    if (!("type" in chosen)) return;
    const refusal = await this.#sitting
      .whyNot(id ? { ...chosen, [field]: id } : chosen)
      .catch(() => null);
    if (refusal && refusal.code !== "malformed") this.#say(target, sentence(refusal.reason));
  }

  /** @param {Event} [event] */
  #hover(event) {
    const under = event ? this.#targets.under(event) : [];
    if (under[0] === this.#hovered) return;
    this.#hovered = under[0];
    const lit = under.find(({ element }) => element.matches(".lit"));
    this.#targets.aim((target) => target === lit);
    this.#say(under[0], "", false);
  }

  /**
   * @param {Target | undefined} target
   * @param {string} [why]
   */
  #say(target, why = "", fading = true) {
    const { name, text } = target ? this.#words(target) : { name: "", text: "" };
    // Where a click would leave one command, that is what a player wants to know.
    const usable = target && this.#counts(target) && !fading;
    const offers = usable
      ? pointed(this.#scene?.legal ?? [], this.#sitting.move.picks, target.fields)
      : [];
    const sure = offers.length === 1 || (offers.length > 1 && areWays(offers));
    const more = why || (sure ? `${offers[0].label} ${offers[0].hint}` : "");
    this.label.replaceChildren(make("b", {}, name), ` ${text}`, make("i", {}, more));
    this.label.hidden = !(name || more);
    clearTimeout(this.#labelTimer);
    const stay = LINGER + 40 * (text + more).length;
    if (fading) this.#labelTimer = window.setTimeout(() => (this.label.hidden = true), stay);
  }

  /** @param {Target} target */
  #words({ element, fields }) {
    const labels = labelsOf(fields, this.#sitting.labels);
    const tip = element.querySelector(":scope > title")?.textContent ?? "";
    const name = labels.map((label) => label.name).join(", ") || tip;
    const text = labels.length === 1 ? labels[0].text : "";
    const said = tip.replace(name, "").replace(/^[\s:.,]+/, "");
    return { name, text: said.length > text.length ? said : text };
  }
}

const isSeat = (/** @type {Target} */ { panel }) => panel.startsWith("seat-");

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @type {(element: Element, part: Element) => boolean} */
function isIn(element, part) {
  const [{ x, y }, { left, right, top, bottom }] = [middle(element), part.getBoundingClientRect()];
  return left < x && x < right && top < y && y < bottom;
}

/** @type {(elements: Element[], from: Element) => Element[]} */
function byDistance(elements, from) {
  const { x, y } = middle(from);
  const far = (/** @type {Element} */ it) => Math.hypot(middle(it).x - x, middle(it).y - y);
  return elements.toSorted((one, other) => far(one) - far(other));
}
