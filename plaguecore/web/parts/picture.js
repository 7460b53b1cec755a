// One SVG document of the engine's, on a page.
//
//   const picture = new Picture(holder);   // it owns the holder's children
//   picture.draw(text);                    // lines that did not change keep their nodes
//   picture.svg, picture.smallestText()
//   marksIn([holder])                      // the last step's marks, the chief ones first
import { markup } from "./dom.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const SVG = "http://www.w3.org/2000/svg";
const END = '<g class="end-of-line"></g>';

export class Picture {
  /** @type {SVGSVGElement | null} */
  svg = null;
  #holder;
  #text = "";
  /** @type {Map<string, Element[]>} the layers that show each line */
  #layers = new Map();
  /** @type {WeakMap<Element, number>} */
  #smallest = new WeakMap();

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.#holder = holder;
  }

  /** @param {string} text */
  draw(text) {
    if (text === this.#text) return;
    this.#text = text;
    if (this.#patch(text.split("\n"))) return;
    this.#layers.clear();
    this.#holder.replaceChildren(markup(text));
    this.svg = this.#holder.querySelector("svg");
  }

  /** The size of the smallest text in the document's units, or Infinity. It must be on a page. */
  smallestText() {
    const { svg } = this;
    if (!svg) return Infinity;
    let least = Infinity;
    for (const layer of svg.children) {
      const size = this.#smallest.get(layer) ?? smallestIn(layer, scaleOf(svg));
      this.#smallest.set(layer, size);
      least = Math.min(least, size);
    }
    return least;
  }

  /**
   * Redraws only the new lines. False if the document does not keep each part on its own line.
   * @param {string[]} lines
   */
  #patch([first, ...lines]) {
    if (lines.pop() !== "</svg>") return false;
    const root = markup(first + END).firstChild;
    if (!(root instanceof SVGSVGElement) || root.innerHTML !== END) return false;
    const old = this.#layers;
    const svg = old.size && this.svg ? this.svg : root;
    const layers = lines.map((line) => old.get(line)?.shift() ?? layerOf(line));
    if (!layers.every((layer) => layer !== null)) return false;

    if (svg === root) {
      root.replaceChildren();
      this.#holder.replaceChildren((this.svg = root));
    }
    for (const { name, value } of root.attributes) {
      if (svg.getAttribute(name) !== value) svg.setAttribute(name, value);
    }
    for (const gone of [...old.values()].flat()) gone.remove();
    this.#layers = new Map(lines.map((line) => [line, []]));
    let next = svg.firstChild;
    layers.forEach((layer, index) => {
      if (layer === next) next = next.nextSibling;
      else svg.insertBefore(layer, next);
      this.#layers.get(lines[index])?.push(layer);
    });
    return true;
  }
}

/**
 * A line as a group. Null if it leaves an element open, which then swallows what follows.
 * @param {string} line
 */
function layerOf(line) {
  const layer = document.createElementNS(SVG, "g");
  layer.innerHTML = line + END;
  if (layer.lastElementChild?.outerHTML !== END) return null;
  layer.lastElementChild.remove();
  return layer;
}

/** @param {SVGGraphicsElement} element */
function scaleOf(element) {
  const { a, b } = element.getScreenCTM() ?? new DOMMatrix();
  return Math.hypot(a, b);
}

/**
 * @param {Element} layer
 * @param {number} scale
 */
function smallestIn(layer, scale) {
  const texts = layer instanceof SVGTextElement ? [layer] : [...layer.querySelectorAll("text")];
  return texts
    .filter((text) => text.textContent?.trim())
    .map((text) => (parseFloat(getComputedStyle(text).fontSize) * scaleOf(text)) / scale)
    .reduce((least, size) => (size > 0 ? Math.min(least, size) : least), Infinity);
}

/**
 * The last step's marks that are on the page, with those that only show an origin last.
 * @param {Element[]} holders
 */
export function marksIn(holders) {
  return [":not(.from)", ".from"]
    .flatMap((kind) => holders.flatMap((each) => [...each.querySelectorAll(`.last-step${kind}`)]))
    .filter((mark) => mark.getClientRects().length);
}

/** @param {Iterable<Element>} elements */
export function boxesOf(elements) {
  return Array.from(elements, (element) => element.getBoundingClientRect());
}

/**
 * The box around the first of some boxes, and as many of the others as fit in a room with it.
 * @param {Box[]} boxes
 * @param {number} width
 * @param {number} height
 */
export function around(boxes, width, height) {
  return boxes.reduce((box, other) => {
    const [left, right] = [Math.min(box.left, other.left), Math.max(box.right, other.right)];
    const [top, bottom] = [Math.min(box.top, other.top), Math.max(box.bottom, other.bottom)];
    return right - left <= width && bottom - top <= height ? { left, top, right, bottom } : box;
  });
}
