// The lobby: a form for a new table, and the tables with their links.

import { Connection } from "../client/connection.js";
import { make, theme } from "../parts/dom.js";
import { eventCard, tableCard } from "./lobby-tables.js";

/** @import * as T from "#types" */
/** @import { Listing } from "./lobby-tables.js" */

const BOTS = {
  "": "A person",
  random: "Bot: random",
  greedy: "Bot: greedy",
  search: "Bot: search",
};
const REFRESH = 2000;

document.adoptedStyleSheets = [theme];

const element = (/** @type {string} */ id) => /** @type {any} */ (document.getElementById(id));
const lobby = new Connection((peer) => ({
  send(body) {
    fetch(location.href, { method: "POST", body })
      .then((response) => response.text())
      .then((text) => peer.receive(text))
      .catch(() => peer.fail(new Error("The server is not answering.")));
  },
  close() {},
}));

/** @type {[T.Hello, Record<string, { name: string, provenance: string }[]>]} */
const [{ games }, sources] = await Promise.all([lobby.call("hello"), lobby.call("sources")]);
/** @type {() => Promise<Listing>} */
let makeTable;
/** @type {Map<string, { text: string, card: HTMLElement }>} */
const cards = new Map();
let desk = "";

/** @param {T.GameInfo} game */
function chooseGame(game) {
  const own = sources[game.id].filter((block) => block.provenance === "house");
  const names = own.map((block) =>
    block.name.replaceAll("_", " ").replace(/(.*)\.(.*)/, "$2 ($1)"),
  );
  const options = game.options.map(optionField);
  showForm(game.description, true);
  element("sources").hidden = !own.length;
  element("sources").replaceChildren(
    make("summary", {}, "Some parts are our own designs, not the printed ones"),
    `These parts of its pack are ours: ${names.join(", ")}. ` +
      `The command "plague games ${game.id}" says where each part comes from.`,
  );
  element("options").replaceChildren(...options.map((option) => option.field));
  const count = element("count");
  count.replaceChildren(...game.player_counts.map((number) => new Option(`${number}`)));
  count.onchange = () => showSeats(+count.value);
  count.onchange();
  makeTable = () =>
    lobby.call("new", {
      game: game.id,
      players: seats().map(({ name }) => name.value.trim() || name.placeholder),
      options: Object.fromEntries(options.flatMap((option) => option.changed())),
      ...seating(),
    });
}

/** @param {{ log: string } | { code: string }} saved */
async function chooseSaved(saved) {
  const { game, players, step } = await lobby.call("read", saved);
  for (const radio of element("games").querySelectorAll("input")) radio.checked = false;
  showForm(`${game}, as it was saved. What is drawn from here on is fresh luck.`, false);
  Object.assign(element("at"), { max: step, value: step });
  showSeats(players.length, players);
  makeTable = () => {
    const at = element("at").valueAsNumber;
    return lobby.call("open", { ...saved, at: at < step ? at : null, ...seating() });
  };
}

/**
 * @param {string} about
 * @param {boolean} fresh Whether it is for a new game, and not for a saved one.
 */
function showForm(about, fresh) {
  element("about").textContent = about;
  element("problem").textContent = "";
  for (const id of ["sources", "number", "choosing"]) element(id).hidden = !fresh;
  element("from").hidden = fresh;
}

/** @param {T.OptionInfo} option */
function optionField({ name, choices, description, default: usual }) {
  const words = (/** @type {unknown} */ value) => `${value ?? ""}`.replaceAll("_", " ") || "none";
  const offers = choices.map((each, at) => new Option(words(each), `${at}`, false, each === usual));
  const flag = make("input", { type: "checkbox", checked: usual === true });
  const list = make("select", {}, ...offers);
  const text = make("input", { placeholder: words(usual) });
  const input = typeof usual === "boolean" ? flag : choices.length ? list : text;
  const about = make("span", { className: "name" }, words(name));
  about.append(make("div", { className: "note" }, description));
  input.name = name;
  input.style.flex = input === flag ? "none" : "0 0 130px";
  const changed = () => {
    if (input === text) return text.value.trim() ? [[name, text.value]] : [];
    return [[name, input === flag ? flag.checked : choices[+list.value]]];
  };
  return { field: make("label", { className: "row" }, about, input), changed };
}

/** @returns {{ name: HTMLInputElement, bot: HTMLSelectElement }[]} */
function seats() {
  return [...element("seats").children].map(({ children: [name, bot] }) => ({ name, bot }));
}

function seating() {
  return { bots: seats().map(({ bot }) => bot.value || null), clock: element("clock").value };
}

/**
 * @param {number} count
 * @param {string[]} [names] Those of a saved game, which cannot be changed.
 */
function showSeats(count, names) {
  const before = seats();
  const rows = Array.from({ length: count }, (_, seat) => {
    const typed = before[seat]?.name.readOnly === false ? before[seat].name.value : "";
    const name = make("input", {
      className: "name",
      ariaLabel: `Name in seat ${seat + 1}`,
      value: names?.[seat] ?? typed,
      readOnly: !!names,
    });
    const kinds = Object.entries(BOTS).map(([value, text]) => new Option(text, value));
    const bot = make("select", { ariaLabel: `Who plays seat ${seat + 1}` }, ...kinds);
    bot.value = before[seat]?.bot.value ?? (seat ? "greedy" : "");
    const suggest = () => (name.placeholder = `${bot.value ? "Bot" : "Player"} ${seat + 1}`);
    (bot.onchange = suggest)();
    return make("li", { className: "row" }, name, bot);
  });
  element("seats").replaceChildren(...rows);
}

/** A card is replaced only when its table has changed, so that nothing moves under the pointer. */
async function showTables() {
  /** @type {{ tables: Listing[] } | null} */
  const answer = await lobby.call("tables").catch(() => null);
  element("away").hidden = !!answer;
  for (const listing of answer?.tables.toReversed() ?? []) {
    const [text, shown] = [JSON.stringify(listing), cards.get(listing.table)];
    if (shown?.text === text) continue;
    const card = tableCard(listing);
    if (shown) shown.card.replaceWith(card);
    else element("tables").prepend(card);
    cards.set(listing.table, { text, card });
  }
  for (const [table, { card }] of cards) {
    if (answer?.tables.every((listing) => listing.table !== table)) {
      card.remove();
      cards.delete(table);
    }
  }
  element("none").hidden = cards.size > 0 || !!desk;
}

/** In an event, the entrants' links take the place of the form. */
async function showEvent() {
  const root = new URL(".", location.href).href;
  const event = await lobby.call("event", { root }).catch(() => null);
  if (!event || desk === JSON.stringify(event)) return;
  desk = JSON.stringify(event);
  element("new").hidden = true;
  element("event").hidden = false;
  element("event").replaceChildren(eventCard(event));
}

async function refresh() {
  await showEvent();
  await showTables();
}

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  element("problem").textContent = "";
  element("make").disabled = true;
  try {
    await work();
  } catch (error) {
    element("problem").textContent = /** @type {Error} */ (error).message;
  }
  element("make").disabled = false;
}

element("games").append(
  ...games.map((game, at) => {
    const onchange = () => chooseGame(game);
    const radio = make("input", { type: "radio", name: "game", checked: !at, onchange });
    return make("label", {}, radio, game.name);
  }),
);
element("code").oninput = () => {
  const code = element("code").value.trim();
  if (code) attempt(() => chooseSaved({ code }));
};
element("log").onchange = () => {
  const reader = new FileReader();
  reader.onload = () => attempt(() => chooseSaved({ log: `${reader.result}`.split(",")[1] ?? "" }));
  if (element("log").files[0]) reader.readAsDataURL(element("log").files[0]);
};
element("new").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  attempt(async () => {
    const { table } = await makeTable();
    await showTables();
    for (const [name, { card }] of cards) card.classList.toggle("fresh", name === table);
    cards.get(table)?.card.querySelector("a")?.focus();
  });
};
chooseGame(games[0]);
element("new").hidden = false;
await refresh();
setInterval(() => document.hidden || refresh(), REFRESH);
