// <plague-key>: what the marks of the last step mean. It needs no data.
import { define, make, markup, shadow, sheet } from "./dom.js";

const ring = (dashes = "none", x = 9) =>
  `<rect x="${x}" y="3" width="26" height="18" rx="5" stroke-dasharray="${dashes}"/>`;
const ARROW = '<path d="M22 12h12" stroke-dasharray="2 2"/><path d="M42 12l-6 3v-6z"/>';
const MARKS = [
  [ring("7 3"), "This step changed it."],
  [`<circle cx="10" cy="12" r="8" stroke-dasharray="2 4"/>${ARROW}`, "A piece came from here."],
  [ring(), "It scored."],
  [`${ring("2 4")}<path d="M9 3l26 18m0-18L9 21" stroke-width="1.5"/>`, "An attempt failed here."],
];

const styles = sheet(`
  :host { display: block; }
  ul { display: grid; grid-template-columns: repeat(auto-fit, minmax(190px, 1fr)); }
  li { display: flex; gap: 6px; align-items: center; min-height: 26px; }
  svg { flex: none; fill: none; stroke: var(--mark); stroke-width: 2.5; stroke-linejoin: round; }
`);

export class Key extends HTMLElement {
  constructor() {
    super();
    const rows = MARKS.map(([mark, words]) =>
      make("li", {}, markup(`<svg width="44" height="24" aria-hidden="true">${mark}</svg>`), words),
    );
    shadow(this, styles, make("ul", {}, ...rows));
  }
}

define("plague-key", Key);
