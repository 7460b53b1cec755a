// An event's pairings and standings. On an entrant's link it also takes them to each new table.

import { make, theme } from "../parts/dom.js";

/**
 * @typedef {object} Pairing
 * @property {string} table
 * @property {number} round
 * @property {string[]} players
 * @property {"waiting" | "playing" | "closed" | null} stage
 * @property {string} result
 * @property {string} note
 * @property {string | null} watch
 *
 * @typedef {object} Board
 * @property {string} name
 * @property {number} wait
 * @property {Pairing[]} tables
 * @property {{ round: number, player: string }[]} byes
 * @property {Record<string, string | number>[]} standings
 */

const REFRESH = 2000;
const STAGES = { waiting: "Waiting for the players", playing: "Playing", closed: "" };

document.adoptedStyleSheets = [theme];

const element = (/** @type {string} */ id) => /** @type {any} */ (document.getElementById(id));
const isEntrant = !location.pathname.endsWith("/event");
const isSeated = () => document.body.classList.contains("seated");
/** @type {{ name: string, tables: { table: string, link: string }[], bye: number | null }} */
let entrant = { name: "", tables: [], bye: null };
let seat = "";
let shown = "";

/** @param {string} address */
async function get(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** The table stays connected behind the standings, so that its player still counts as there. */
function sit(/** @type {boolean} */ seated) {
  document.body.classList.toggle("seated", seated);
  element("turn").textContent = seated ? "Standings" : "Back to your table";
  element("turn").className = seated ? "" : "main";
}

function followEntrant() {
  const last = entrant.bye ? undefined : entrant.tables.at(-1);
  const bye = entrant.bye ? `You have a bye in round ${entrant.bye}. ` : "";
  const waiting = `${bye}Keep this page open. It takes you to your table when a round begins.`;
  element("you").textContent = `${entrant.name} · ${last?.table ?? waiting}`;
  element("turn").hidden = !last;
  if (seat === (last?.link ?? "")) return;
  seat = last?.link ?? "";
  element("table").contentWindow.location.replace(new URL(seat || "about:blank", location.href));
  sit(!!seat);
}

/**
 * @param {(string | number | Node)[]} cells
 * @param {boolean} own
 */
function row(cells, own) {
  const made = cells.map((cell) => make("td", {}, cell instanceof Node ? cell : `${cell}`));
  return make("tr", { className: own ? "own" : "" }, ...made);
}

/** @param {Pairing} pairing */
function pairingRow({ table, players, stage, result, note, watch }) {
  const own = entrant.tables.find((each) => each.table === table);
  const link = (/** @type {string} */ href, /** @type {string} */ text) =>
    make("a", { href, target: "_blank" }, text);
  const links = make("div");
  if (stage === "closed") {
    links.append(link(`${watch}/replay`, "Replay"), " ", link(`${watch}/log`, "Log"), " ");
    if (own) links.append(link(own.link, "Your proof"));
  } else if (watch && !own) links.append(link(watch, "Watch"));
  const told = make("div", { className: "note" }, `${result || STAGES[stage ?? "closed"]} ${note}`);
  const name = make("span", { className: "note" }, table.replaceAll("-", "\u2011"));
  return row([name, make("div", {}, players.join(", "), told), links], !!own);
}

/** @param {Board} board */
function showBoard({ name, wait, tables, byes, standings }) {
  element("name").textContent = name;
  const minutes = +(wait / 60).toFixed(1);
  element("wait").textContent =
    `Whoever is not at their table ${minutes} minute${minutes === 1 ? "" : "s"} after a round ` +
    "begins loses that game.";
  const rounds = [...new Set([...tables, ...byes].map((each) => each.round))].sort((a, b) => b - a);
  const cards = rounds.map((round) => {
    const rows = tables.filter((each) => each.round === round).map(pairingRow);
    for (const { player } of byes.filter((each) => each.round === round)) {
      const bye = make("span", { className: "note" }, "Bye");
      rows.push(row([bye, player, ""], player === entrant.name));
    }
    const title = make("h2", {}, round ? `Round ${round}` : "Tables");
    return make("section", { className: "card" }, title, make("table", {}, ...rows));
  });
  const none = make("p", { className: "card" }, "The first round has not been paired yet.");
  element("rounds").replaceChildren(...(cards.length ? cards : [none]));
  const headings = Object.keys(standings[0] ?? {}).map((heading) => make("th", {}, heading));
  const lines = standings.map((line) => row(Object.values(line), line.Player === entrant.name));
  element("standings").replaceChildren(make("table", {}, make("tr", {}, ...headings), ...lines));
}

async function refresh() {
  try {
    if (isEntrant) {
      entrant = await get(`${location.pathname}.json`);
      followEntrant();
    }
    if (!shown || !(isSeated() || document.hidden)) {
      const board = await get("event.json");
      if (shown !== (shown = JSON.stringify([board, entrant]))) showBoard(board);
    }
    element("away").hidden = true;
  } catch {
    element("away").hidden = isSeated(); // the table says so itself
  }
  copyTitle();
}

/** The table's title says when it is the player's move. */
function copyTitle() {
  document.title = element("table").contentDocument?.title || element("name").textContent;
}

element("table").onload = () => {
  const head = element("table").contentDocument?.head;
  if (head) new MutationObserver(copyTitle).observe(head, { childList: true, subtree: true });
};
element("turn").onclick = () => {
  sit(!isSeated());
  refresh();
};
for (;;) {
  await refresh();
  await new Promise((next) => setTimeout(next, REFRESH));
}
