// One seat's screen: it puts the parts together, and keeps them up with the table.
import { iconButton, make } from "../parts/dom.js";
import { Story } from "../parts/story.js";
import { Buttons } from "./buttons.js";
import { Dialogs } from "./dialogs.js";
import { Dock } from "./dock.js";
import { Roster } from "./roster.js";
import { Sitting } from "./sitting.js";
import { Stage } from "./stage.js";
import { story } from "./telling.js";

/** @import { Table } from "../client/table.js" */
/** @import { Button } from "./buttons.js" */
/** @import { Host } from "./own-host.js" */

const TABS = { board: "Board", panels: "Table", story: "Story" };
const LINE = {
  online: "",
  slow: "The server is slow to answer.",
  offline: "The server cannot be reached. Trying again…",
  closed: "The connection to this table is closed.",
};

export class Screen {
  element = make("div", { id: "screen" });
  #story = new Story();
  #latest = make("p", { id: "latest", onclick: () => this.#openTab("story") });
  #tabs = make("nav", { id: "tabs", ariaLabel: "What to show" });
  #notice = make("p", { role: "status" });
  #replies = make("div");
  #banner = make("div", { id: "banner" }, this.#notice, this.#replies);
  #buttons = new Buttons();
  #undo = iconButton("Take my last move back", "M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H8", () =>
    this.#dialogs.attempt(this.#host.askUndo(this.#sitting.scene?.view.tick)),
  );
  /** @type {Sitting["scene"]} */
  #told;
  #holding = false;
  #closed = false;
  #table;
  #host;
  #sitting;
  #stage;
  #dock;
  #roster;
  #dialogs;
  #stops;
  #onShown;

  /**
   * @param {Table} table
   * @param {Host} host
   * @param {(due: boolean) => void} onShown
   */
  constructor(table, host, onShown) {
    this.#table = table;
    this.#host = host;
    this.#onShown = onShown;
    const sitting = new Sitting(table, host.hosting.seat, (own) => this.#show(own));
    const stage = new Stage(sitting, (tab) => this.#openTab(tab));
    const dialogs = new Dialogs(table, host, sitting);
    this.#sitting = sitting;
    this.#stage = stage;
    this.#dialogs = dialogs;
    this.#roster = new Roster(host);
    this.#dock = new Dock(sitting, table.players, {
      aim: (fields) => stage.aim(fields),
      whyNot: () => dialogs.whyNot(),
      afterwards: () => dialogs.afterwards(),
    });

    for (const [value, name] of Object.entries(TABS)) {
      this.#tabs.append(make("button", { value, onclick: () => this.#openTab(value) }, name));
    }
    const menu = iconButton("Menu", "M4 5h12M4 10h12M4 15h12", () => dialogs.menu());
    const head = make("header", {}, make("h1", {}, table.name), this.#roster.element);
    head.append(this.#undo, menu);
    const main = make("main", {}, stage.board, stage.panels, stage.label, this.#banner);
    this.element.append(this.#dock.element, head, this.#tabs, this.#latest, main, this.#story);
    this.element.append(dialogs.element);
    this.element.onkeydown = (event) => this.#onKey(event);
    // After a click the keys belong to the move, and not to the button that was clicked.
    this.element.addEventListener("click", (event) => event.detail && this.focus(), true);
    this.#openTab("board");

    const clock = setInterval(() => this.#roster.showClocks(), 250);
    const hear = () => {
      if (host.hosting.tick !== null && !sitting.scene) sitting.catchUp();
      this.#show(false);
    };
    this.#stops = [
      table.onChange(({ tick }) => host.hosting.tick !== null && sitting.catchUp(tick)),
      host.onHosting(hear),
      () => clearInterval(clock),
    ];
    hear();
  }

  focus() {
    if (!this.#dialogs.element.open) this.#dock.element.focus({ preventScroll: true });
  }

  close() {
    this.#hold(false);
    this.#closed = true;
    for (const stop of this.#stops) stop();
  }

  /** @param {boolean} own */
  #show(own) {
    if (this.#closed) return;
    const { scene, seat, steps, choosing, sending, waiting } = this.#sitting;
    const { hosting, line } = this.#host;
    const due = Boolean(scene?.view.to_act.includes(seat ?? -1));
    this.element.classList.toggle("due", due);
    this.element.classList.toggle("troubled", line !== "online");
    this.#roster.show(scene?.view);
    this.#undo.hidden = seat === null || !hosting.undo;
    this.#undo.disabled = !scene?.view.may_undo || Boolean(hosting.undo_request) || choosing;
    this.#latest.textContent = steps.at(-1)?.sentences.join(" ") ?? "";
    this.#dock.show(own, hosting.notice || "Setting the table…");
    if (scene) this.#stage.show(scene, own);
    if (this.#told !== scene) this.#story.show(story(this.#sitting, this.#table.players));
    this.#told = scene;

    const pending = sending ? "Your move is kept, and will be played once." : "";
    const [request, replies] = this.#undoRequest();
    const outage = LINE[line] && `${LINE[line]} ${line === "closed" ? "" : pending}`;
    const notice = outage || request || (scene ? hosting.notice : "");
    if (this.#notice.textContent !== notice) this.#notice.textContent = notice;
    this.#banner.hidden = !notice;
    this.#buttons.show([[this.#replies, outage ? [] : replies]], false);
    this.#hold(choosing && !due && !waiting);
    this.#onShown(due);
  }

  /** @returns {[string, Button[]]} */
  #undoRequest() {
    const { undo_request: request, seat } = this.#host.hosting;
    if (!request) return ["", []];
    const reply = (/** @type {string} */ label, /** @type {boolean} */ agree) => {
      const press = () => this.#dialogs.attempt(this.#host.answerUndo(agree));
      return { key: label, label, press, sudden: true };
    };
    if (request.seat === seat) {
      return ["You have asked to take your last move back.", [reply("Withdraw", false)]];
    }
    const asked = request.waiting.includes(seat ?? -1);
    const text = `${this.#table.players[request.seat]} asks to take their last move back.`;
    return [text, asked ? [reply("Allow", true), reply("Refuse", false)] : []];
  }

  /**
   * The bots wait for someone who is choosing out of turn.
   * @param {boolean} hold
   */
  #hold(hold) {
    if (hold !== this.#holding) this.#host.hold(hold).catch(() => (this.#holding = false));
    this.#holding = hold;
  }

  /** @param {string} name */
  #openTab(name) {
    this.element.dataset.tab = name;
    for (const tab of this.#tabs.querySelectorAll("button")) {
      tab.ariaPressed = String(tab.value === name);
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, repeat } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.#dialogs.element.open) return;
    // A key that is held would run on through the buttons that each press brings.
    if (repeat && (key === "Enter" || key === " ")) return event.preventDefault();
    if (key === "Escape" || key === "Backspace") this.#sitting.back();
    else if (key === "Enter" && target === this.#dock.element) this.#dock.pressPrimary();
    else if (!this.#stage.board.press(key)) return;
    event.preventDefault();
  }
}
