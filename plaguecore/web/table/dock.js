// The prompt, the move so far and its buttons. It has a fixed size, so nothing around it moves.
import { make } from "../parts/dom.js";
import { seatSign } from "../parts/seats.js";
import { Buttons } from "./buttons.js";
import { left, meeting } from "./picks.js";

/** @import { Answer } from "./answers.js" */
/** @import { Button } from "./buttons.js" */
/** @import { Fields } from "./picks.js" */
/** @import { Scene, Sitting } from "./sitting.js" */

export class Dock {
  #prompt = make("h2", { id: "prompt", ariaLive: "polite" });
  #trouble = make("p", { id: "trouble", role: "alert" });
  #plan = make("div", { id: "plan", role: "group", ariaLabel: "Your move so far" });
  #places = make("ol", { id: "places" });
  #answers = make("div", { id: "answers", role: "group", ariaLabel: "Choices" });
  #plain = make("div", { id: "plain" });
  #commit = make("div", { id: "commit" });
  #list = make("div", { id: "list" }, this.#trouble, this.#places, this.#answers);
  element = make("section", { id: "dock", tabIndex: -1, ariaLabel: "Your move" });
  #buttons = new Buttons();
  #sitting;
  #players;
  #page;

  /**
   * @param {Sitting} sitting
   * @param {readonly string[]} players
   * @param {{ aim: (fields?: Fields) => void, whyNot: () => void, afterwards: () => Button[] }} page
   */
  constructor(sitting, players, page) {
    this.#sitting = sitting;
    this.#players = players;
    this.#page = page;
    const footer = make("footer", {}, this.#plain, this.#commit);
    this.element.append(this.#prompt, this.#plan, this.#list, footer);
  }

  /**
   * @param {boolean} own
   * @param {string} waiting What to say while there is no game.
   */
  show(own, waiting) {
    const { scene, trouble, busy, move } = this.#sitting;
    const result = scene?.view.result;
    const focused = this.element.matches(":focus-within");
    const byKeys = focused && !this.element.matches(":focus");
    /** @type {[HTMLElement, Button[]][]} */
    const rows = [
      [this.#plan, this.#soFar()],
      [this.#answers, result ? this.#page.afterwards() : scene ? this.#choices(scene) : []],
      [this.#plain, scene?.plain.map((answer) => this.#button(answer, scene, true)) ?? []],
      [this.#commit, scene && !result && this.#sitting.seat !== null ? this.#backAndOn(scene) : []],
    ];
    this.#buttons.show(rows, own, () => {
      const prompt = scene ? this.#question(scene) : waiting;
      if (this.#prompt.textContent !== prompt) this.#prompt.textContent = prompt;
      if (trouble) this.#list.scrollTop = 0;
      this.#trouble.textContent = trouble;
      this.element.classList.toggle("complete", !scene?.answers.length);
      this.#places.replaceChildren(...(result ? this.#ranking(result) : []));
    });
    this.element.ariaBusy = String(busy);
    if (own && !busy) {
      this.#plan.scrollTo(this.#plan.scrollWidth, this.#plan.scrollHeight);
      this.#list.scrollTop = 0;
    }
    if (focused && !this.element.matches(":focus-within")) {
      const next = move.plan.length && !scene?.legal.length ? ".primary" : "#answers *, #plain *";
      const button = byKeys ? this.element.querySelector(next) : null;
      (button instanceof HTMLElement ? button : this.element).focus({ preventScroll: !button });
    }
  }

  /** Presses Confirm, or whatever stands in its place. */
  pressPrimary() {
    /** @type {HTMLElement | null} */ (this.element.querySelector(".forced, .primary"))?.click();
  }

  /** @param {Scene} scene */
  #question({ view, seen, move, open }) {
    const { seat, sending, waiting } = this.#sitting;
    if (view.result) return view.outcome;
    if (sending) return "Sending your move…";
    if (waiting) return "Your choice is kept. You can go on once this move is over.";
    if (move.ways) return "Point at it again to change it.";
    if (move.plan.length) return open ? seen.prompt : "Confirm your move, or go back.";
    if (seat !== null && view.to_act.includes(seat)) return view.prompt;
    const names = new Intl.ListFormat("en-GB").format(view.to_act.map((it) => this.#players[it]));
    return `Waiting for ${names}. ${view.prompt}`.trim();
  }

  /** @returns {Button[]} */
  #soFar() {
    const sitting = this.#sitting;
    const { plan, picks } = sitting.move;
    const off = Boolean(sitting.sending);
    const planned = plan.map(({ command, label, hint }, at) => {
      const key = `drop ${at} ${JSON.stringify(command)}`;
      return { key, label, hint, off, kind: "planned", press: () => sitting.drop(at) };
    });
    const label = `Selected: ${picks.map(({ name }) => name || "a part of the table").join(" › ")}`;
    const hint = picks.at(-1)?.text;
    const picked = { key: "clear", label, hint, off, kind: "picked", press: () => sitting.back() };
    return picks.length ? [...planned, picked] : planned;
  }

  /** @param {Scene} scene */
  #choices(scene) {
    const buttons = scene.answers.map((answer) => this.#button(answer, scene, false));
    const asked = scene.seen.to_act.includes(this.#sitting.seat ?? -1) && scene.legal.length;
    const why = { key: "why", label: "Why not…?", kind: "quiet", press: this.#page.whyNot };
    return asked && !scene.move.picks.length ? [...buttons, why] : buttons;
  }

  /**
   * @param {Answer} answer
   * @param {Scene} scene
   * @param {boolean} afresh
   * @returns {Button}
   */
  #button({ label, hint, fields, general }, { view, legal, move: { plan, picks, ways } }, afresh) {
    const sitting = this.#sitting;
    const offers = meeting(ways?.offers ?? left(legal, afresh ? [] : picks), fields);
    const meant = offers.length === 1 ? offers[0].command : [picks, fields];
    // Where nothing else can be done there is nothing to regret, so one press is enough.
    const forced = !plan.length && legal.length === 1 && view.to_act.includes(sitting.seat ?? -1);
    const press = () => {
      if (ways) sitting.turn(fields);
      else if (forced) sitting.confirm(offers);
      else sitting.pick({ fields, name: label, text: hint }, offers, { afresh });
    };
    return {
      ...{
        label,
        hint,
        press,
        off: sitting.busy,
        kind: forced ? "forced" : general ? "general" : "",
      },
      key: `${afresh ? "plain" : "answer"} ${plan.length} ${JSON.stringify([meant, label, forced])}`,
      pressed: ways && meeting(plan.slice(-1), fields).length > 0,
      aim: (on) => this.#page.aim(on ? fields : undefined),
    };
  }

  /**
   * @param {Scene} scene
   * @returns {Button[]}
   */
  #backAndOn({ seen, open, move: { plan, ways } }) {
    const sitting = this.#sitting;
    const { busy, choosing, sending, waiting } = sitting;
    const goesOn = ways && open;
    const told = plan.length ? seen.steps.map(({ sentences }) => sentences) : [];
    const count = plan.length > 1 ? " all" : "";
    return [
      { key: "back", label: "Back", off: !choosing || !!sending, press: () => sitting.back() },
      {
        // If the same commands would now do something else, this is another button.
        key: `confirm ${JSON.stringify([goesOn, plan, told])}`,
        label: sending ? "Sending…" : goesOn ? "Next" : `Confirm${count}`,
        kind: "primary",
        off: busy || waiting || !plan.length,
        press: () => (goesOn ? sitting.goOn() : sitting.confirm()),
      },
    ];
  }

  /** @param {NonNullable<Scene["view"]["result"]>} result */
  #ranking({ places, scores }) {
    const seats = [...places.keys()].sort((one, other) => places[one] - places[other]);
    return seats.map((seat) => {
      const [name, score] = [this.#players[seat], String(scores[seat])];
      const parts = [seatSign(seat), make("bdi", {}, name), make("b", {}, score)];
      return make("li", {}, `${places[seat]}.`, ...parts);
    });
  }
}
