// <plague-board>: the board, which pans, pinches, zooms and follows the step. Give it a size.
//
//   board.show(panels.board)   draws it, and brings the last step's marks into view
//   board.show(svg, { follow: false })   draws it and keeps still
//   board.overview()           shows all of it until the next mark, as for the setup
//   board.reveal(elements)     brings other parts of the picture into view
//   board.zoom(factor), board.showWhole(), board.follow()
//   board.press(key)           for a page that hands on +, -, 0 and F
//   board.svg                  the <svg> that is shown
//
// It follows at a size at which the smallest text can be read, until a person chooses another.
// With the focus, it takes the arrows, +, -, 0 and F. A tap is a plain `click`, whose
// `composedPath()` holds the picture's elements; the end of a drag is none. To style those
// elements, add a sheet to `board.shadowRoot.adoptedStyleSheets`.
import { clamp, define, iconButton, make, shadow, sheet } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { around, boxesOf, marksIn, Picture } from "./picture.js";

/** @typedef {import("./picture.js").Box} Box */

const READABLE = 11.05; // px, with a little for rounding
const MARGIN = 44; // px around a mark
const ZOOM = 1.4;
const PAN = 80;

const styles = sheet(`
  :host { display: block; position: relative; min-height: 80px; overflow: clip; background: var(--paper); }
  .window { position: absolute; inset: 0; contain: strict; touch-action: none; cursor: grab; }
  .window { user-select: none; -webkit-user-select: none; }
  .window:active { cursor: grabbing; }
  .window:focus-visible::after { content: ""; position: absolute; inset: 0; border: 2px solid var(--accent); }
  .camera { position: absolute; transform-origin: 0 0; }
  .sheet { position: absolute; }
  .sheet > svg { display: block; width: 100%; height: 100%; text-rendering: geometricPrecision; }
  @media (prefers-reduced-motion: no-preference) {
    .gliding { transition: transform 0.3s cubic-bezier(0.2, 0.7, 0.3, 1); }
  }
  .tools {
    position: absolute; right: 6px; bottom: 6px; display: flex;
    border-radius: 6px; background: var(--panel); box-shadow: var(--raised); opacity: 0.94;
  }
  .aside { right: auto; left: 6px; }
  button { width: 34px; height: 32px; padding: 0; color: var(--muted); }
  button[aria-pressed="true"] { color: var(--mark); }
`);

export class Board extends HTMLElement {
  #sheet = make("div", { className: "sheet" });
  #camera = make("div", { className: "camera" }, this.#sheet);
  #window = make("div", { className: "window", tabIndex: 0, role: "group" }, this.#camera);
  #tools = make("div", { className: "tools" });
  #picture = new Picture(this.#sheet);
  #wholeButton = iconButton(
    "Show the whole board (0)",
    "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
    () => this.showWhole(),
  );
  #followButton = iconButton(
    "Follow the step (F)",
    "M10 4.5a5.5 5.5 0 1 0 .01 0M10 2v4M10 14v4M2 10h4M14 10h4",
    () => this.follow(),
  );
  /** @type {"readable" | "whole" | "chosen"} what decides the scale */
  #mode = "readable";
  #following = true;
  #room = { width: 0, height: 0 };
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  // The middle of the view in the picture's units, and the pixels for a unit: 0 for the whole board.
  #view = { x: 0, y: 0, scale: 0 };

  constructor() {
    super();
    this.#tools.append(
      iconButton("Zoom out (-)", "M5 10h10", () => this.zoom(1 / ZOOM)),
      iconButton("Zoom in (+)", "M5 10h10M10 5v10", () => this.zoom(ZOOM)),
      this.#wholeButton,
      this.#followButton,
    );
    shadow(this, styles, this.#window, this.#tools);
    this.#window.ariaLabel = "The board. The arrows move it, and + and - zoom.";
    this.#window.onkeydown = (event) => this.#onKey(event);
    watchGestures(this.#window, {
      pan: (right, down) => this.#pan(right, down, false),
      zoom: (factor, x, y) => this.#zoomAt(factor, x, y, false),
    });
    new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      this.#bring(this.#following ? this.#marks : [], false);
    }).observe(this.#window);
  }

  get svg() {
    return this.#picture.svg;
  }

  /** @param {string} svg */
  show(svg, { follow = true } = {}) {
    const first = !this.svg;
    this.#following = follow;
    this.#picture.draw(svg);
    const [x, y, width, height] = boundsOf(this.svg);
    this.#bounds = { x, y, width, height };
    // The sheet lies at its own coordinates, so that a board which grows stays where it is.
    this.#sheet.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    this.#bring(follow ? this.#marks : [], !first);
  }

  /** @param {Iterable<Element>} elements */
  reveal(elements) {
    this.#bring(boxesOf(elements), true);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#zoomAt(factor, this.#room.width / 2, this.#room.height / 2, true);
  }

  overview() {
    this.#following = false;
    if (this.#mode === "readable") this.#view.scale = 0;
    this.#bring([], true);
  }

  showWhole() {
    this.#mode = "whole";
    this.#view.scale = 0;
    this.#settle(true);
  }

  follow() {
    this.#mode = "readable";
    this.#view.scale = this.#readable;
    this.#bring(this.#marks, true);
  }

  get #marks() {
    return boxesOf(marksIn([this.#sheet]));
  }

  get #whole() {
    return Math.min(this.#room.width / this.#bounds.width, this.#room.height / this.#bounds.height);
  }

  get #readable() {
    return READABLE / this.#picture.smallestText();
  }

  get #scale() {
    return Math.max(this.#view.scale, this.#whole);
  }

  /**
   * Moves only if something would be out of sight.
   * @param {Box[]} boxes on the screen
   * @param {boolean} gliding
   */
  #bring(boxes, gliding) {
    const { width, height } = this.#room;
    if (!width || !height || !this.svg) return;
    if (boxes.length && this.#mode !== "whole") {
      const view = this.#view;
      if (this.#mode === "readable") view.scale = Math.max(view.scale, this.#readable);
      const [across, down, margin] = [width, height, MARGIN].map((px) => px / this.#scale);
      const marks = this.#inUnits(boxes);
      const box = around(marks, across - margin / 4, down - margin / 4);
      const sticksOut =
        Math.max(view.x - box.left, box.right - view.x) > across / 2 - margin ||
        Math.max(view.y - box.top, box.bottom - view.y) > down / 2 - margin;
      if (sticksOut) [view.x, view.y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
      this.#settle(gliding);
      // In the board's corner a mark cannot leave the buttons, so they leave it.
      const [mark] = marks;
      const low = mark.bottom > view.y + down / 2 - margin;
      this.#tools.classList.toggle("aside", low && mark.left + mark.right > 2 * view.x);
    }
    this.#settle(gliding);
  }

  /** @param {Box[]} boxes on the screen, where the camera may be in mid-glide */
  #inUnits(boxes) {
    const { x, y, width } = this.#bounds;
    const sheet = this.#sheet.getBoundingClientRect();
    const unit = sheet.width / width;
    return boxes.map((box) => ({
      left: x + (box.left - sheet.left) / unit,
      right: x + (box.right - sheet.left) / unit,
      top: y + (box.top - sheet.top) / unit,
      bottom: y + (box.bottom - sheet.top) / unit,
    }));
  }

  /**
   * Keeps the view on the board, and shows it.
   * @param {boolean} gliding
   */
  #settle(gliding) {
    const [view, bounds, room, scale] = [this.#view, this.#bounds, this.#room, this.#scale];
    view.x = kept(view.x, bounds.x, bounds.width, room.width / scale);
    view.y = kept(view.y, bounds.y, bounds.height, room.height / scale);
    const [left, top] = [room.width / 2 - view.x * scale, room.height / 2 - view.y * scale];
    this.#camera.classList.toggle("gliding", gliding);
    this.#camera.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    this.#wholeButton.ariaPressed = String(this.#mode === "whole");
    this.#followButton.ariaPressed = String(this.#mode === "readable");
  }

  /**
   * @param {number} right
   * @param {number} down
   * @param {boolean} gliding
   */
  #pan(right, down, gliding) {
    this.#view.x -= right / this.#scale;
    this.#view.y -= down / this.#scale;
    this.#settle(gliding);
  }

  /**
   * The point at x and y in the window stays where it is.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   * @param {boolean} gliding
   */
  #zoomAt(factor, x, y, gliding) {
    const [before, whole] = [this.#scale, this.#whole];
    const after = clamp(before * factor, whole, 4 * Math.max(whole, this.#readable));
    this.#view.x += (x - this.#room.width / 2) * (1 / before - 1 / after);
    this.#view.y += (y - this.#room.height / 2) * (1 / before - 1 / after);
    this.#mode = after > whole ? "chosen" : "whole";
    this.#view.scale = after > whole ? after : 0;
    this.#settle(gliding);
  }

  /**
   * Obeys +, -, 0 and F, and says whether the key was one of them.
   * @param {string} key
   */
  press(key) {
    if (key === "+" || key === "=") this.zoom(ZOOM);
    else if (key === "-") this.zoom(1 / ZOOM);
    else if (key === "0") this.showWhole();
    else if (key.toLowerCase() === "f") this.follow();
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const right = Number(event.key === "ArrowLeft") - Number(event.key === "ArrowRight");
    const down = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (right || down) this.#pan(PAN * right, PAN * down, true);
    else if (!this.press(event.key)) return;
    event.preventDefault();
  }
}

/** @param {SVGSVGElement | null} svg */
function boundsOf(svg) {
  const box = svg?.viewBox.baseVal;
  if (box?.width) return [box.x, box.y, box.width, box.height];
  const [width, height] = ["width", "height"].map((side) => Number(svg?.getAttribute(side)));
  return [0, 0, width || 300, height || 150];
}

/**
 * The nearest middle for a view of some span that stays on a stretch, or has all of it.
 * @param {number} middle
 * @param {number} start
 * @param {number} length
 * @param {number} span
 */
function kept(middle, start, length, span) {
  if (span >= length - 0.01) return start + length / 2;
  return clamp(middle, start + span / 2, start + length - span / 2);
}

define("plague-board", Board);
