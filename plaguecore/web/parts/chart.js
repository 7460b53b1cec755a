// <plague-chart>: figures over the steps of a game, with a legend of those at one step.
//
//   chart.show(lines, rows)   lines: [{ label, seat? }]; rows[step][line] is a number
//   chart.step = 12           where the cursor stands; by default the last step
//   <plague-chart seekable>   a click or a drag sends the event `seek`, with a step as `detail`
//
// At an empty row the lines run on. The plot takes the height that is left over.
import { clamp, define, make, markup, shadow, sheet, tell } from "./dom.js";
import { seatColour, seatSign } from "./seats.js";

/** @typedef {{label: string, seat?: number | null}} Line */

const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 4", "12 3"];
const EDGE = { left: 28, top: 8, right: 6, bottom: 17 };

const styles = sheet(`
  :host { display: flex; flex-direction: column; gap: 4px; }
  .plot { flex: 1 1 104px; position: relative; min-height: 70px; touch-action: pan-y; user-select: none; }
  :host([seekable]) .plot { cursor: pointer; }
  .plot svg { position: absolute; width: 100%; height: 100%; font-size: 11px; fill: var(--muted); }
  .cursor, .pointer { position: absolute; top: 2px; bottom: ${EDGE.bottom - 3}px; width: 2px; margin-left: -1px; }
  .cursor { background: var(--mark); }
  .pointer { background: var(--muted); opacity: 0.4; }
  ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(125px, 1fr)); gap: 0 14px; }
  li { display: flex; gap: 4px; align-items: center; font-size: 13px; }
  li svg { flex: none; }
  li span { flex: 1; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  b { font-variant-numeric: tabular-nums; }
`);

export class Chart extends HTMLElement {
  #lines = make("div");
  #cursor = make("div", { className: "cursor" });
  #pointer = make("div", { className: "pointer", hidden: true });
  #plot = make("div", { className: "plot" }, this.#lines, this.#pointer, this.#cursor);
  #legend = make("ul");
  /** @type {readonly (readonly number[])[]} */
  #rows = [];
  #step = Infinity;
  #size = { width: 0, height: 0 };

  constructor() {
    super();
    shadow(this, styles, this.#plot, this.#legend);
    this.#plot.onpointerdown = (event) => {
      this.#plot.setPointerCapture(event.pointerId);
      this.#point(event);
    };
    this.#plot.onpointermove = (event) => this.#point(event);
    this.#plot.onpointerleave = () => {
      this.#pointer.hidden = true;
      this.#read(this.step);
    };
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      this.#draw();
    }).observe(this.#plot);
  }

  /**
   * @param {readonly Line[]} lines
   * @param {readonly (readonly number[])[]} rows
   */
  show(lines, rows) {
    this.#rows = rows;
    this.#legend.replaceChildren(
      ...lines.map(({ label, seat }, index) => {
        const sample = `<svg width="18" height="8"><path d="M0 4h18" ${stroke(index)}/></svg>`;
        const sign = seat == null ? "" : seatSign(seat);
        const name = make("span", { title: label }, label);
        return make("li", {}, markup(sample), sign, name, make("b"));
      }),
    );
    this.#draw();
  }

  get step() {
    return Math.min(this.#step, this.#last);
  }

  set step(number) {
    this.#step = number;
    this.#cursor.style.left = `${this.#x(this.step)}px`;
    this.#read(this.step);
  }

  get #last() {
    return Math.max(this.#rows.length - 1, 0);
  }

  get #width() {
    return this.#size.width - EDGE.left - EDGE.right;
  }

  /** @param {number} step */
  #x(step) {
    return EDGE.left + (this.#width * step) / Math.max(this.#last, 1);
  }

  /** @param {number} step */
  #read(step) {
    this.#legend.querySelectorAll("b").forEach((figure, index) => {
      figure.textContent = String(this.#rows[step]?.[index] ?? "");
    });
  }

  /** @param {PointerEvent} event */
  #point({ clientX, buttons }) {
    const along = (clientX - this.#plot.getBoundingClientRect().left - EDGE.left) / this.#width;
    const step = Math.round(clamp(along, 0, 1) * this.#last);
    this.#pointer.hidden = false;
    this.#pointer.style.left = `${this.#x(step)}px`;
    this.#read(step);
    if (buttons === 1 && this.hasAttribute("seekable")) tell(this, "seek", step);
  }

  #draw() {
    const rows = this.#rows;
    const low = rows.reduce((least, row) => Math.min(least, ...row), 0);
    const high = rows.reduce((most, row) => Math.max(most, ...row), 1);
    const height = this.#size.height - EDGE.top - EDGE.bottom;
    const y = (/** @type {number} */ value) => EDGE.top + (height * (high - value)) / (high - low);
    const [right, foot] = [EDGE.left + this.#width, this.#size.height - 2];
    const grid = [...new Set([low, Math.round((low + high) / 2), high])].map(
      (value) => `<path d="M${EDGE.left} ${y(value)}H${right}" stroke="var(--faint)"/>
        <text x="${EDGE.left - 5}" y="${y(value) + 4}" text-anchor="end">${value}</text>`,
    );
    const lines = Array.from(this.#legend.children, (_, index) => {
      const changes = rows.map((row, step) =>
        row.length && row[index] !== rows[step - 1]?.[index]
          ? `H${this.#x(step)}V${y(row[index] ?? 0)}`
          : "",
      );
      const start = `M${EDGE.left} ${y(rows[0]?.[index] ?? 0)}`;
      return `<path d="${start}${changes.join("")}H${right}" ${stroke(index)}/>`;
    });
    this.#lines.innerHTML = `<svg aria-hidden="true">${grid.join("")}${lines.join("")}
      <text x="${EDGE.left}" y="${foot}">Setup</text>
      <text x="${right}" y="${foot}" text-anchor="end">Step ${this.#last}</text></svg>`;
    this.step = this.#step;
  }
}

/** @param {number} index */
function stroke(index) {
  const dashes = DASHES[index % DASHES.length];
  return `fill="none" stroke="${seatColour(index)}" stroke-width="2" stroke-dasharray="${dashes}"`;
}

define("plague-chart", Chart);
