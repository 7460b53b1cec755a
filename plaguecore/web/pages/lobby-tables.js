// The lobby's cards, with the links to hand out: one for each table, and one for an event.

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

/** @param {{ name: string, entrants: Listing["seats"], csv: string, problems: string[] }} event */
export function eventCard({ name, entrants, csv, problems }) {
  const sheet = anchor(`data:text/csv,${encodeURIComponent(`\ufeff${csv}`)}`, "Save as CSV");
  sheet.download = "links.csv";
  const advice =
    "Send each entrant their own link, which is for all rounds. Opening it takes their seat. " +
    'A round begins when you run "plague pair".';
  return make(
    "article",
    { className: "card" },
    make("h2", {}, name),
    ...problems.map((problem) => make("p", { className: "problem", role: "alert" }, problem)),
    linkRow("Pairings and standings, for everyone", "event", "Open"),
    make("p", { className: "note" }, advice),
    row("All the entrants' links", sheet),
    ...entrants.map(({ name, link }) => linkRow(name, link ?? "", "Open")),
  );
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
function linkRow(name, link, verb) {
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
