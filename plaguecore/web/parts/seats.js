// A seat's colour and shape, the same as those of its pieces in the pictures.
//
//   seatColour(seat)   "#c8371e"
//   seatSign(seat)     a small <svg class="sign">, to stand beside a name
import { markup } from "./dom.js";

const COLOURS = ["#c8371e", "#1668b3", "#f0b81c", "#14875f", "#7b4aa8", "#3d3d46"];
const SHAPES = [
  "",
  "-8.8 -8.8 8.8 -8.8 8.8 8.8 -8.8 8.8",
  "0 -12 11.5 8.5 -11.5 8.5",
  "0 -12 12 0 0 12 -12 0",
  "-11.5 -8.5 11.5 -8.5 0 12",
  "-10 -10 0 -6.2 10 -10 6.2 0 10 10 0 6.2 -10 10 -6.2 0",
];
const signs = SHAPES.map((points, seat) =>
  markup(
    `<svg class="sign" viewBox="-14 -14 28 28" aria-hidden="true" fill="${COLOURS[seat]}">` +
      `${points ? `<polygon points="${points}"/>` : '<circle r="10"/>'}</svg>`,
  ),
);

/** @param {number} seat */
export function seatColour(seat) {
  return COLOURS[seat % COLOURS.length];
}

/** @param {number} seat */
export function seatSign(seat) {
  return signs[seat % signs.length].cloneNode(true);
}
