// Buttons that never change their meaning under the pointer.
//
// A button stays the same element for as long as it means the same. If news from the table puts
// one where another lay, it takes no click until a person can have seen that.
import { make } from "../parts/dom.js";

/**
 * @typedef {object} Button
 * @property {string} key What it means.
 * @property {string} label
 * @property {() => void} press
 * @property {string} [hint]
 * @property {string} [kind] Its class.
 * @property {boolean} [off]
 * @property {boolean} [pressed]
 * @property {boolean} [sudden] It can come up over anything, so it always waits.
 * @property {(on: boolean) => void} [aim]
 */

const NOTICED = 700; // ms

export class Buttons {
  /** @type {Map<string, { element: HTMLButtonElement, button: Button, cold: number }>} */
  #shown = new Map();
  #lastPressed = "";

  /**
   * @param {[HTMLElement, Button[]][]} rows
   * @param {boolean} own Whether the person brought the change about, and so expects it.
   * @param {() => void} [alongside] Other changes, which may move the buttons.
   */
  show(rows, own, alongside) {
    const old = this.#shown;
    const lay = own ? [] : [...old].filter(([, { button }]) => !button.off);
    const boxes = lay.map(([key, { element }]) => ({ key, box: element.getBoundingClientRect() }));
    alongside?.();
    this.#shown = new Map();
    for (const [holder, buttons] of rows) {
      const elements = buttons.map((button) => {
        const { element, cold } = old.get(button.key) ?? { element: this.#make(button), cold: 0 };
        this.#shown.set(button.key, { element, button, cold });
        return element;
      });
      for (const child of [...holder.children]) {
        if (!elements.some((element) => element === child)) child.remove();
      }
      elements.forEach((element, at) => {
        if (holder.children[at] !== element) holder.insertBefore(element, holder.children[at]);
      });
    }
    for (const key of this.#shown.keys()) this.#dress(key);
    for (const [key, shown] of own ? [] : this.#shown) {
      const box = shown.element.getBoundingClientRect();
      const usurps = boxes.some((it) => it.key !== key && overlap(it.box, box));
      if (!usurps && !(shown.button.sudden && !old.has(key))) continue;
      clearTimeout(shown.cold);
      shown.cold = window.setTimeout(() => this.#warm(key), NOTICED);
      this.#dress(key);
    }
  }

  /** @param {string} key */
  #warm(key) {
    const shown = this.#shown.get(key);
    if (shown) shown.cold = 0;
    this.#dress(key);
  }

  /** @param {string} key */
  #dress(key) {
    const shown = this.#shown.get(key);
    if (!shown) return;
    const { element, button, cold } = shown;
    const [label, hint] = element.children;
    if (label.textContent !== button.label) label.textContent = button.label;
    if (element.title !== button.hint) hint.textContent = element.title = button.hint ?? "";
    element.className = button.kind ?? "";
    element.ariaDisabled = String(Boolean(button.off || cold));
    element.ariaPressed = button.pressed === undefined ? null : String(button.pressed);
  }

  /** @param {Button} button */
  #make({ key }) {
    const element = make("button", { type: "button" }, make("span"), make("small"));
    const now = () => this.#shown.get(key)?.button;
    element.onclick = ({ detail }) => {
      // The second half of a double click must not land on what the first has brought.
      if (element.ariaDisabled === "true" || (detail > 1 && key !== this.#lastPressed)) return;
      this.#lastPressed = key;
      now()?.press();
    };
    element.onpointerenter = element.onfocus = () => now()?.aim?.(true);
    element.onpointerleave = element.onblur = () => now()?.aim?.(false);
    return element;
  }
}

/** @type {(one: DOMRect, other: DOMRect) => boolean} */
function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return across > 2 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
}
