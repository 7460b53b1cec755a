// <plague-panels>: every panel but the board, in as many columns as fit. Give it a height, and a
// width of 330 px or more: it scrolls by itself, to the last step's marks.
//
//   part.show(panels)                      as `pc.panels` gives them, in their order
//   part.show(panels, { follow: false })   draws them and keeps still
//   part.reveal(elements)                  brings other parts of the pictures into view
//   part.svgs                              the <svg> of each panel, by its name
//
// Clicks and further styles work as on the board. A panel's holder has `data-panel="seat-0"`.
import { define, make, scrollToShow, shadow, sheet } from "./dom.js";
import { around, boxesOf, marksIn, Picture } from "./picture.js";

/** @typedef {import("./picture.js").Box} Box */

const MARGIN = 8;

// At 312 px, a text of 12 in a panel's 340 units has 11 px.
const styles = sheet(`
  :host { display: block; overflow: hidden auto; overscroll-behavior: contain; overflow-anchor: none; }
  .flow { columns: 312px; column-gap: 8px; }
  [data-panel] { max-width: 420px; margin: 0 auto; padding-bottom: 6px; break-inside: avoid; }
  [data-panel] > svg { display: block; width: 100%; height: auto; border-radius: 8px; }
`);

export class Panels extends HTMLElement {
  #flow = make("div", { className: "flow" });
  /** @type {Map<string, {holder: HTMLElement, picture: Picture}>} */
  #panels = new Map();
  #following = true;

  constructor() {
    super();
    shadow(this, styles, this.#flow);
    new ResizeObserver(() => this.#following && this.#follow(false)).observe(this);
  }

  get svgs() {
    return new Map(Array.from(this.#panels, ([name, { picture }]) => [name, picture.svg]));
  }

  /** @param {Record<string, string>} panels */
  show(panels, { follow = true } = {}) {
    const names = Object.keys(panels).filter((name) => name !== "board");
    if (String(names) !== String([...this.#panels.keys()])) {
      this.#panels = new Map(names.map((name) => [name, this.#panels.get(name) ?? empty(name)]));
      this.#flow.replaceChildren(...Array.from(this.#panels.values(), ({ holder }) => holder));
    }
    for (const [name, { picture }] of this.#panels) picture.draw(panels[name]);
    this.#following = follow;
    if (follow) this.#follow(true);
  }

  /** @param {Iterable<Element>} elements */
  reveal(elements) {
    this.#bring(boxesOf(elements), true);
  }

  /** @param {boolean} gliding */
  #follow(gliding) {
    // What a step did to a seat matters more than a supply that went down.
    const seats = this.#flow.querySelectorAll(':scope > [data-panel^="seat-"]');
    const marks = marksIn([...new Set([...seats, ...this.#flow.children])]);
    // A panel's heading says whose it is, so that comes along where there is room. Then the rest.
    const heads = (/** @type {number} */ height) =>
      boxesOf(marks.map((mark) => mark.closest("[data-panel]") ?? mark)).map((panel) => {
        const top = panel.top + MARGIN;
        return { left: 0, right: 0, top, bottom: Math.min(top + height, panel.bottom - MARGIN) };
      });
    const [tops, rests] = [heads(0), heads(this.clientHeight - 2 * MARGIN - 1)];
    const boxes = [...boxesOf(marks).flatMap((box, index) => [box, tops[index]]), ...rests];
    this.#bring(boxes, gliding);
  }

  /**
   * @param {Box[]} boxes
   * @param {boolean} gliding
   */
  #bring(boxes, gliding) {
    if (!boxes.length) return;
    const { top, bottom } = around(boxes, Infinity, this.clientHeight - 2 * MARGIN);
    scrollToShow(this, top - MARGIN, bottom + MARGIN, gliding);
  }
}

/** @param {string} name */
function empty(name) {
  const holder = make("div");
  holder.dataset.panel = name;
  return { holder, picture: new Picture(holder) };
}

define("plague-panels", Panels);
