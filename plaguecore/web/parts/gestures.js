// Drags, pinches and the wheel on an element, as pans and zooms in its own pixels.
//
//   watchGestures(element, { pan(right, down), zoom(factor, x, y) })

const SLOP = 6; // px that a tap may wander

/**
 * @param {HTMLElement} element
 * @param {{
 *   pan: (right: number, down: number) => void,
 *   zoom: (factor: number, x: number, y: number) => void,
 * }} on
 */
export function watchGestures(element, on) {
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  let dragged = false;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function grip() {
    const [a, b = a] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, pointOf(event));
    dragged = fingers.size > 1;
  });
  element.addEventListener("pointermove", (event) => {
    if (!event.buttons) fingers.delete(event.pointerId); // it was let go outside
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from || (!dragged && Math.hypot(to.x - from.x, to.y - from.y) < SLOP)) return;
    dragged = true;
    // Not before now, or a tap's click would lose its target.
    element.setPointerCapture(event.pointerId);
    const before = grip();
    fingers.set(event.pointerId, to);
    const after = grip();
    if (before.spread && after.spread) on.zoom(after.spread / before.spread, before.x, before.y);
    on.pan(after.x - before.x, after.y - before.y);
  });
  element.addEventListener("pointerup", (event) => fingers.delete(event.pointerId));
  element.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  element.addEventListener("click", (event) => dragged && event.detail && event.stopPropagation(), {
    capture: true,
  });
  // A pointer gives no focus, so the arrows stay with the page.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const { x, y } = pointOf(event);
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      // A pinch on a touchpad comes as small turns with Ctrl.
      const fine = event.ctrlKey && Math.abs(pixels) < 50;
      on.zoom(Math.exp(-pixels / (fine ? 100 : 500)), x, y);
    },
    { passive: false },
  );
}
