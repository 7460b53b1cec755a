// The page that a seat's or a spectator's link opens.
import { connect } from "../client/hosted.js";
import { seatColour } from "../parts/seats.js";
import { PlagueTable } from "../table/index.js";
import { sentence } from "../table/sitting.js";

const element = new PlagueTable();

/**
 * The tab says whose place this is, and when it is their move.
 * @param {import("../client/hosted.js").HostedTable} table
 * @param {boolean} due
 */
function signTab({ seat, players, name }, due) {
  const who = seat === null ? "Watching" : players[seat];
  document.title = `${due ? "● Your move · " : ""}${who} · ${name}`;
  const colour = seat === null ? "gray" : seatColour(seat);
  const icon =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 16 16">' +
    `<circle r="6" stroke-width="3" stroke="${colour}" fill="${due ? colour : "none"}"/></svg>`;
  const link = document.querySelector("link[rel=icon]");
  link?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(icon)}`);
}

try {
  const table = await connect(location.href);
  signTab(table, false);
  element.addEventListener("turn", (event) => {
    if (event instanceof CustomEvent) signTab(table, event.detail);
  });
  document.body.replaceChildren(element);
  element.attach(table);
  element.focus();
} catch (error) {
  document.querySelector("p")?.replaceChildren(sentence(error));
}
