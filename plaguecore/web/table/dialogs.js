// What opens over the table: the menu, resigning, a report, the proof, and why not.
import { iconButton, make } from "../parts/dom.js";
import { Key } from "../parts/key.js";
import { formOf } from "./picks.js";
import { sentence } from "./sitting.js";

/** @import { Table } from "../client/table.js" */
/** @import { Button } from "./buttons.js" */
/** @import { Host } from "./own-host.js" */
/** @import { Sitting } from "./sitting.js" */

const HELP = [
  "Point at what is ringed in blue, or use the buttons. Pointing at anything else says what it is.",
  "You see your move on the table first. Nothing is played until you press Confirm.",
  "On a keyboard, Tab goes through the buttons, Enter confirms and Escape goes back. " +
    "The keys + and - zoom, 0 shows the whole board, and F follows the moves.",
];

const paragraph = (/** @type {string} */ text) => make("p", {}, text);

/** @type {(label: string, press: () => void, kind?: string) => HTMLButtonElement} */
const button = (label, press, kind = "") =>
  make("button", { className: kind, onclick: ({ detail }) => detail < 2 && press() }, label);

export class Dialogs {
  element = make("dialog");
  /** @type {number | undefined} the step that was reported before there could be a code */
  #reported;
  #table;
  #host;
  #sitting;

  /**
   * @param {Table} table
   * @param {Host} host
   * @param {Sitting} sitting
   */
  constructor(table, host, sitting) {
    this.#table = table;
    this.#host = host;
    this.#sitting = sitting;
    this.element.onclick = ({ target, detail }) => {
      if (target === this.element && detail < 2) this.element.close();
    };
  }

  menu() {
    const { scene, seat } = this.#sitting;
    const playing = scene && !scene.view.result && seat !== null;
    const actions = [
      scene ? button("Report this moment", () => this.report()) : "",
      this.#host.proof ? button("Proof of fair luck", () => this.proof()) : "",
      playing ? button("Resign", () => this.resign()) : "",
    ];
    const parts = [this.#table.goal, ...HELP].map(paragraph);
    this.#open(this.#table.name, make("nav", {}, ...actions), ...parts, new Key());
  }

  resign() {
    const resign = () => (this.element.close(), this.attempt(this.#host.resign()));
    const stay = button("Play on", () => this.element.close());
    const warning = paragraph("This ends the game for everyone, and cannot be taken back.");
    this.#open("Resign?", warning, make("nav", {}, stay, button("Resign", resign, "danger")));
    stay.focus();
  }

  async report() {
    const step = this.#sitting.scene?.view.step ?? 0;
    if (this.#host.hosting.stage !== "closed") {
      this.#reported = step;
      const text =
        `This is step ${step}. A share code holds every secret, so you get it here ` +
        "once the game is over. It will lead to this very moment.";
      return this.#open("Report this moment", paragraph(text));
    }
    const at = make("input", { type: "number", min: "0", max: `${step}`, required: true });
    at.valueAsNumber = Math.min(this.#reported ?? step, step);
    const code = copyable("", "The share code");
    at.oninput = async () => {
      const asked = at.value;
      const found = at.validity.valid ? await this.#host.share(+asked).catch(sentence) : "";
      if (at.value === asked) code.value = found;
    };
    const text = "Put this line in your report. It replays the game on any machine.";
    this.#open("Report this moment", paragraph(text), make("label", {}, "Up to step ", at), code);
    at.dispatchEvent(new Event("input"));
  }

  proof() {
    const { proof, links } = this.#host;
    if (!proof) return;
    const text =
      `${links ? "Save" : "When the game is over, save"} the log as ${proof.file}. ` +
      "This line then checks it against what your device saw:";
    const doubts = proof.doubts.map((doubt) => make("p", { className: "doubt" }, doubt));
    const kept = [proof.line, ...proof.receipts, ""].join("\n");
    const saves = [
      links ? button("Save the log", () => this.#saveLog()) : "",
      button("Save the line and the receipts", () => save(`${proof.file}.txt`, kept)),
    ];
    const parts = [paragraph(text), copyable(proof.line, "The line that checks the log")];
    const end = [paragraph(proof.caveat), make("nav", {}, ...saves)];
    this.#open("Proof of fair luck", ...doubts, ...parts, ...end);
  }

  /** A grey button for each type of command that is not open, with the reason. */
  async whyNot() {
    const { scene, labels } = this.#sitting;
    const open = new Set(scene?.legal.map((offer) => formOf(offer).type));
    const shut = Object.entries(labels.command).filter(([type]) => !open.has(type));
    const list = make("div", { className: "grey" });
    this.#open("Why not…?", list);
    const asked = shut.map(async ([type, { name }]) => {
      const refusal = await this.#sitting.whyNot({ type });
      const why = make("small", {}, sentence(refusal?.reason ?? "it has just become possible"));
      const grey = make("button", { ariaDisabled: "true" }, make("span", {}, name), why);
      return { grey, untimely: Number(refusal?.code === "not_now") };
    });
    const found = (await this.attempt(Promise.all(asked))) ?? [];
    list.append(...found.sort((a, b) => a.untimely - b.untimely).map(({ grey }) => grey));
  }

  /**
   * The buttons for a game that is over.
   * @returns {Button[]}
   */
  afterwards() {
    const { links, proof, hosting } = this.#host;
    const closed = hosting.stage === "closed";
    /** @type {[string, unknown, () => void][]} */
    const all = [
      ["Watch the replay", links, () => open(links?.replay, "_blank", "noopener")],
      ["Save the log", closed, () => this.#saveLog()],
      ["Proof of fair luck", proof, () => this.proof()],
      ["Get a share code", closed, () => this.report()],
    ];
    return all.flatMap(([label, can, press]) => (can ? [{ key: label, label, press }] : []));
  }

  /**
   * Says why, if a call is refused.
   * @template T
   * @param {Promise<T>} call
   */
  attempt(call) {
    return call.catch((error) => this.#open("That did not work", paragraph(sentence(error))));
  }

  async #saveLog() {
    const { links, proof } = this.#host;
    const name = proof?.file ?? `${this.#table.game}.plog`;
    // A host's own file has its seal.
    if (links) return make("a", { href: links.log, download: name }).click();
    const log = await this.attempt(this.#table.export("plog"));
    if (log)
      save(
        name,
        Uint8Array.from(atob(log), (letter) => letter.charCodeAt(0)),
      );
  }

  /**
   * @param {string} title
   * @param {...Node} parts
   */
  #open(title, ...parts) {
    const close = iconButton("Close", "M5 5l10 10M15 5L5 15", () => this.element.close());
    const head = make("header", {}, make("h2", {}, title), close);
    this.element.replaceChildren(make("div", {}, head, ...parts));
    this.element.ariaLabel = title;
    if (!this.element.open) this.element.showModal();
    close.focus();
  }
}

/**
 * Text that is selected at a touch, since a page on plain HTTP has no clipboard.
 * @param {string} value
 * @param {string} ariaLabel
 */
function copyable(value, ariaLabel) {
  const box = make("textarea", { value, ariaLabel, readOnly: true, rows: 5 });
  box.onfocus = () => box.select();
  return box;
}

/**
 * @param {string} download
 * @param {BlobPart} data
 */
function save(download, data) {
  const href = URL.createObjectURL(new Blob([data]));
  make("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
