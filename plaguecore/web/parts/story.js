// <plague-story>: the steps of a game in words, oldest first. Give it a height: it scrolls by
// itself, to the current step.
//
//   story.show(steps, current)   steps: [{ number, seat, sentences, name?, heading?, note?, tip? }]
//   <plague-story seekable>      a click on a step sends the event `seek`, with its number as `detail`
//
// `current` is a step's number, by default the last. A `heading` stands above its step, and a `note`
// in small type within it, as does the mover's `name` if no sentence has it. Steps that are the same
// objects as in the last call are not drawn again.
// The element's children, such as the result, follow the last step.
import { define, make, scrollToShow, shadow, sheet, tell } from "./dom.js";
import { seatSign } from "./seats.js";

/**
 * @typedef {object} Told
 * @property {number} number
 * @property {number | null} seat
 * @property {readonly string[]} sentences
 * @property {string} [name]
 * @property {string} [heading]
 * @property {string} [note]
 * @property {string} [tip]
 */

const styles = sheet(`
  :host { display: block; overflow: hidden auto; overscroll-behavior: contain; overflow-anchor: none; }
  h3 { padding: 3px 10px; font-size: 12px; color: var(--muted); background: var(--paper); }
  .step { position: relative; min-height: 28px; padding: 4px 8px 4px 60px; }
  .step::before {
    content: attr(data-number); position: absolute; left: 0; top: 6px; width: 33px;
    font-size: 11px; text-align: right; color: var(--muted);
  }
  .sign { position: absolute; left: 38px; top: 6px; }
  small { display: block; padding-top: 2px; font-size: 11px; font-weight: 600; color: var(--muted); }
  :host([seekable]) .step { cursor: pointer; }
  @media (hover: hover) { :host([seekable]) .step:hover { background: var(--paper); } }
  :host([seekable]) .step[aria-current] {
    background: color-mix(in srgb, var(--mark) 9%, var(--panel));
    box-shadow: inset 3px 0 var(--mark);
  }
`);

export class Story extends HTMLElement {
  #list = make("ol");
  /** @type {readonly Told[]} */
  #steps = [];
  /** @type {Element | null} */
  #current = null;

  constructor() {
    super();
    shadow(this, styles, this.#list, make("slot"));
    this.#list.onclick = ({ target }) => {
      const step = target instanceof Element && target.closest(".step");
      if (step && this.hasAttribute("seekable")) {
        tell(this, "seek", Number(step.getAttribute("data-number")));
      }
    };
    new ResizeObserver(() => this.#follow()).observe(this);
  }

  /**
   * @param {readonly Told[]} steps
   * @param {number} [current]
   */
  show(steps, current = steps.at(-1)?.number) {
    let same = 0;
    while (same < steps.length && steps[same] === this.#steps[same]) same++;
    for (let stale = this.#steps.length; stale > same; stale--) this.#list.lastChild?.remove();
    this.#list.append(...steps.slice(same).map(item));
    this.#steps = [...steps];
    this.#current?.removeAttribute("aria-current");
    const index = steps.findIndex(({ number }) => number === current);
    this.#current = this.#list.children[index]?.lastElementChild ?? null;
    this.#current?.setAttribute("aria-current", "step");
    this.#follow();
  }

  #follow() {
    const item = this.#current?.parentElement;
    if (!item || !this.clientHeight) return;
    const { top, bottom } = item.getBoundingClientRect();
    // Some of its neighbours show too, and after the last step all that follows.
    const spare = Math.max(this.clientHeight - (bottom - top), 0);
    const below = item.nextSibling ? spare / 3 : spare;
    scrollToShow(this, top - Math.min(spare / 3, spare - below), bottom + below, false);
  }
}

/** @param {Told} step */
function item({ number, seat, sentences, name = "", heading, note, tip }) {
  const named = sentences.some((sentence) => sentence.includes(name));
  const small = [named ? "" : name, note].filter(Boolean).join(" · ");
  const step = make(
    "div",
    { className: "step", title: tip ?? "" },
    seat === null ? "" : seatSign(seat),
    small ? make("small", {}, small) : "",
    ...sentences.map((sentence) => make("p", {}, sentence)),
  );
  step.dataset.number = String(number);
  return make("li", {}, heading ? make("h3", {}, heading) : "", step);
}

define("plague-story", Story);
