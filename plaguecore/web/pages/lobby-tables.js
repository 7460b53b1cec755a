// A table in the lobby: who sits there, and the links to hand out.

import { make } from "../parts/dom.js";

/**
 * @typedef {object} Listing
 * @property {string} table
 * @property {string} game
 * @property {{ name: string, bot: string | null, link: string | null }[]} seats
 * @property {string} watch
 * @property {keyof typeof STAGES} stage
 * @property {string} outcome
 */

const STAGES = {
  waiting: "It begins once every player has opened their link.",
  playing: "The game is running.",
  ended: "",
  closed: "",
};

/** @param {Listing} listing */
export function tableCard({ table, game, seats, watch, stage, outcome }) {
  const title = make("h2", {}, game, " ", make("span", { className: "note" }, table));
  const card = make("article", { className: "card" }, title);
  card.append(make("p", { className: "note" }, outcome || STAGES[stage]));
  for (const { name, bot, link } of seats) {
    const note = make("span", { className: "note" }, `${bot} bot`);
    card.append(link ? linkRow(name, link, outcome ? "Open" : "Play") : row(name, note));
  }
  if (stage !== "closed") card.append(linkRow("Spectators", watch, "Watch"));
  else card.append(row("", anchor(`${watch}/replay`, "Replay"), anchor(`${watch}/log`, "Log")));
  return card;
}

/**
 * @param {string} name
 * @param {...Node} rest
 */
function row(name, ...rest) {
  return make("p", { className: "row" }, make("span", { className: "name" }, name), ...rest);
}

/**
 * @param {string} href
 * @param {string} text
 */
function anchor(href, text) {
  return make("a", { href, target: "_blank", className: "button" }, text);
}

/**
 * @param {string} name
 * @param {string} link
 * @param {string} verb
 */
export function linkRow(name, link, verb) {
  const open = anchor(link, verb);
  const copy = make("button", { type: "button" }, "Copy link");
  open.ariaLabel = `${verb}: ${name}`;
  open.classList.toggle("main", verb === "Play");
  copy.onclick = () => {
    // This also works over plain HTTP, where there is no `navigator.clipboard`.
    const field = make("input", { value: open.href, readOnly: true });
    copy.after(field);
    field.select();
    if (!document.execCommand("copy")) return copy.remove();
    field.remove();
    copy.focus();
    copy.textContent = "Copied";
    setTimeout(() => (copy.textContent = "Copy link"), 1500);
  };
  return row(name, copy, open);
}
