// The parts of the pictures that can be pointed at: finding them, and lighting them.
import { sheet } from "../parts/dom.js";

/** @import { Fields } from "./picks.js" */

/** @typedef {{ element: SVGGElement, fields: Fields, panel: string }} Target */

const SVG = "http://www.w3.org/2000/svg";
const SMALL = 26 * 26; // px on the screen, below which a thin ring would be missed

/** For the parts that hold the pictures. */
export const lights = sheet(`
  .lit, .picked { cursor: pointer; }
  .ring {
    --light: #0094ff; stroke: var(--light); stroke-width: 2.5px; stroke-dasharray: none; opacity: 1;
    stroke-opacity: 1; fill: var(--light); fill-opacity: 0.13; vector-effect: non-scaling-stroke;
    pointer-events: none;
  }
  .ring.small { stroke-width: 11px; stroke-opacity: 0.75; stroke-linejoin: round; }
  .lit:has(.lit) > .ring:not(.small, .aimed) { fill: none; stroke-width: 1.5px; }
  .ring.line { fill: none; stroke-width: 9px; stroke-opacity: 0.5; stroke-linecap: round; }
  .ring.picked, .ring.aimed { --light: #ff7a00; fill-opacity: 0.25; }
`);

export class Targets {
  /** @type {Map<EventTarget, Target>} */
  #all = new Map();
  /** @type {Map<Target, Element | null>} */
  #rings = new Map();

  /**
   * @param {Map<string, SVGSVGElement | null>} pictures By the names of the panels.
   */
  find(pictures) {
    this.#all.clear();
    for (const [panel, svg] of pictures) {
      for (const element of svg?.querySelectorAll("g") ?? []) {
        const names = element.getAttributeNames().filter((name) => name.startsWith("data-"));
        if (!names.length) continue;
        const pairs = names.map((it) => [it.slice(5).replace(/-/g, "_"), element.getAttribute(it)]);
        this.#all.set(element, { element, panel, fields: Object.fromEntries(pairs) });
      }
    }
  }

  /** Those that are lit or picked. */
  get shown() {
    return [...this.#rings.keys()];
  }

  /**
   * The targets under the pointer, from the innermost out.
   * @param {Event} event
   */
  under(event) {
    return event.composedPath().flatMap((element) => this.#all.get(element) ?? []);
  }

  /** @param {(target: Target) => "lit" | "picked" | ""} look */
  light(look) {
    for (const [{ element }, ring] of this.#rings) {
      element.classList.remove("lit", "picked");
      ring?.remove();
    }
    // All are measured before any is changed, so that the page is laid out once.
    const found = [...this.#all.values()].flatMap((target) => {
      const kind = look(target);
      return kind ? [{ target, kind, ...outline(target.element) }] : [];
    });
    this.#rings = new Map(found.map(({ target, ring }) => [target, ring]));
    for (const { target, kind, ring, holder } of found) {
      target.element.classList.add(kind);
      ring?.classList.add("ring", ...(kind === "picked" ? [kind] : []));
      if (ring?.matches(".small")) holder.prepend(ring);
      else if (ring) holder.append(ring);
    }
  }

  /** @param {(target: Target) => boolean} isAimedAt */
  aim(isAimedAt) {
    for (const [target, ring] of this.#rings) ring?.classList.toggle("aimed", isAimedAt(target));
  }
}

/**
 * A copy of the shape that makes up most of a part, or else a box around it. A name alone has none.
 * @param {SVGGElement} part
 * @returns {{ ring: Element | null, holder: Element }}
 */
function outline(part) {
  const area = (/** @type {Element} */ element) => {
    const { width, height } = element.getBoundingClientRect();
    return (width + 1) * (height + 1);
  };
  const drawn = [...part.querySelectorAll("rect, circle, ellipse, polygon, path, use")];
  const [shape] = drawn.sort((one, other) => area(other) - area(one));
  if (!shape) return { ring: null, holder: part };
  if (!shape.matches("use") && shape.parentElement && area(shape) > area(part) / 2) {
    const ring = /** @type {Element} */ (shape.cloneNode());
    for (const name of ["id", "class", "style"]) ring.removeAttribute(name);
    ring.classList.toggle("small", area(part) < SMALL);
    ring.classList.toggle("line", /^[^za]+$/i.test(shape.getAttribute("d") ?? ""));
    return { ring, holder: shape.parentElement };
  }
  const { x, y, width, height } = part.getBBox();
  const ring = document.createElementNS(SVG, "rect");
  for (const [name, value] of Object.entries({ x, y, width, height, rx: 3 })) {
    ring.setAttribute(name, String(value));
  }
  ring.classList.toggle("small", area(part) < SMALL);
  return { ring, holder: part };
}
