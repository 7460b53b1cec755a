// What the parts are built with.
//
//   make("p", { className: "note" }, "text", child)   an element; strings stay text
//   markup(svg)                                       nodes from markup that the engine wrote
//   shadow(element, sheet(css), ...nodes)             a part's own tree and styles
//   define("plague-x", X)                             registers a part, once
//   tell(element, "seek", detail)                     an event that reaches the page
//
// A page can set the colours --plague-ink, -muted, -faint, -paper, -panel, -mark and -accent.

/** The colours, and the looks of buttons. Every part has them, and a page may adopt them too. */
export const theme = sheet(`
  :host, :root {
    --ink: var(--plague-ink, #2b2620);
    --muted: var(--plague-muted, #6f6555);
    --faint: var(--plague-faint, #ddd3bb);
    --paper: var(--plague-paper, #f6efdf);
    --panel: var(--plague-panel, #fffcf4);
    --mark: var(--plague-mark, #e6007e);
    --accent: var(--plague-accent, #12528f);
    --raised: 0 1px 2px #2b262029, 0 2px 8px #2b26200f;
    color: var(--ink);
    font: 14px/1.4 system-ui, sans-serif;
  }
  *, :host { box-sizing: border-box; scrollbar-width: thin; }
  [hidden], :host([hidden]) { display: none !important; }
  h1, h2, h3, p, ol, ul { margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere; }
  button, select { border: 0; border-radius: 6px; font: inherit; color: inherit; background: none; }
  button { touch-action: manipulation; }
  button:enabled, select:enabled, summary { cursor: pointer; }
  button:disabled { opacity: 0.35; }
  @media (hover: hover) { button:enabled:hover { background-color: var(--faint); } }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
  .sign { flex: none; width: 16px; height: 16px; vertical-align: -3px; }
  .icon {
    display: block; width: 20px; height: 20px; margin: auto;
    fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round;
  }
`);

/** @param {string} css */
export function sheet(css) {
  const made = new CSSStyleSheet();
  made.replaceSync(css);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Never give this what a person typed: the engine escapes that in its pictures.
 * @param {string} svg
 */
export function markup(svg) {
  return make("template", { innerHTML: svg }).content;
}

/**
 * A button that shows a path on a grid of 20 by 20.
 * @param {string} name
 * @param {string} path
 * @param {() => void} onclick
 */
export function iconButton(name, path, onclick) {
  const icon = markup(`<svg class="icon" viewBox="0 0 20 20"><path d="${path}"/></svg>`);
  return make("button", { type: "button", title: name, ariaLabel: name, onclick }, icon);
}

/**
 * @param {HTMLElement} element
 * @param {CSSStyleSheet} styles
 * @param {...Node} children
 */
export function shadow(element, styles, ...children) {
  const root = element.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [theme, styles];
  root.append(...children);
  return root;
}

/**
 * @param {string} tag
 * @param {CustomElementConstructor} part
 */
export function define(tag, part) {
  if (!customElements.get(tag)) customElements.define(tag, part);
}

/**
 * @param {HTMLElement} element
 * @param {string} type
 * @param {unknown} detail
 */
export function tell(element, type, detail) {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/**
 * Scrolls an element, and never the page, as little as shows a stretch. If that is too long, its top.
 * @param {HTMLElement} scroller
 * @param {number} top on the screen
 * @param {number} bottom
 * @param {boolean} gliding
 */
export function scrollToShow(scroller, top, bottom, gliding) {
  const start = scroller.getBoundingClientRect().top;
  const by = clamp(0, bottom - start - scroller.clientHeight, top - start);
  const smooth = gliding && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  scroller.scrollTo({ top: scroller.scrollTop + by, behavior: smooth ? "smooth" : "instant" });
}
