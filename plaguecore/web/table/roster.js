// Who sits at the table, who is awaited, and their scores and clocks.
import { make } from "../parts/dom.js";
import { seatSign } from "../parts/seats.js";

/** @import { Host } from "./own-host.js" */
/** @import * as T from "#types" */

const SHORT = 30000; // ms

export class Roster {
  element = make("ol", { id: "roster", ariaLabel: "The players" });
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {T.View | undefined} view */
  show(view) {
    const { seats, seat: own } = this.#host.hosting;
    const scores = view?.status.scores.some(Boolean) ? view.status.scores : [];
    const rows = seats.map(({ name, bot, present }, seat) => {
      const note = seat === own ? "you" : bot ? "bot" : present ? "" : "away";
      const row = make("li", { title: name }, seatSign(seat), make("bdi", {}, name));
      row.append(make("small", {}, note), make("b", {}, String(scores[seat] ?? "")), make("time"));
      row.classList.toggle("awaited", Boolean(view?.to_act.includes(seat)));
      return row;
    });
    this.element.replaceChildren(...rows);
    this.showClocks();
  }

  showClocks() {
    const { seats, running } = this.#host.hosting;
    const faces = this.element.querySelectorAll("time");
    this.#host.clocks()?.forEach((left, seat) => {
      if (seats[seat].bot || !faces[seat]) return;
      const seconds = Math.ceil(left / 1000);
      const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      if (faces[seat].textContent !== text) faces[seat].textContent = text;
      faces[seat].className = !running.includes(seat) ? "" : left < SHORT ? "short" : "running";
    });
  }
}
