// A seat's side of fair luck. It trusts nothing that the host says twice: the first word is kept.

import { randomDigits, sha256 } from "./sha256.js";

/** @import * as T from "#types" */

/**
 * @typedef {object} Proof
 * @property {string} commitment As it was shown before this seat gave its phrase.
 * @property {string[]} phrases Those that the log must hold.
 * @property {string[]} receipts One for each moment that this device saw.
 * @property {string[]} doubts Sentences on what went wrong in the exchange. None if it was sound.
 * @property {string} file The name to save the log under.
 * @property {string} line The `plague validate` command that checks that log.
 * @property {string} caveat What no proof can show. Say it wherever the proof is shown.
 */

/** @typedef {Pick<Storage, "getItem" | "setItem">} Keeper */

const ABSENT = "absent";
const CAVEAT =
  "This proves that nobody chose the luck. The host still knew every card and all future luck, " +
  "and served this page's code.";

export class Witness {
  /**
   * @type {{ phrase: string, commitment?: string, hashes?: string[], phrases?: string[],
   *   promised?: boolean, key?: string, receipts: string[], doubts: string[] }}
   */
  #kept;
  #name;
  #storage;

  /**
   * @param {string} link
   * @param {Keeper | undefined} storage
   */
  constructor(link, storage) {
    this.#name = `plague-proof-${sha256(link).slice(0, 16)}`;
    this.#storage = storage;
    const fresh = { phrase: randomDigits(16), receipts: [], doubts: [] };
    this.#kept = JSON.parse(storage?.getItem(this.#name) ?? "null") ?? fresh;
  }

  get hash() {
    return sha256(this.#kept.phrase);
  }

  /**
   * Notes what the host says, and gives the phrase if it is now safe to send.
   * @param {T.Luck} luck
   * @param {readonly T.Sitter[]} seats
   * @returns {string | undefined}
   */
  hear(luck, seats) {
    const kept = this.#kept;
    const place = luck.place ?? -1;
    const due = luck.hashes?.[place] === this.hash && !luck.phrases;
    kept.commitment ??= luck.commitment;
    kept.key ??= luck.key ?? undefined;
    kept.hashes ??= luck.hashes ?? undefined;
    kept.promised ||= !luck.hashes;
    if (luck.commitment !== kept.commitment) this.#doubt("The host changed its commitment.");
    if (luck.hashes && `${luck.hashes}` !== `${kept.hashes}`) {
      this.#doubt("The host changed the list of promised phrases.");
    }
    if (luck.phrases) kept.phrases ??= this.#check(luck.phrases, place, seats);
    if (luck.receipt && !kept.receipts.includes(luck.receipt)) kept.receipts.push(luck.receipt);
    try {
      this.#storage?.setItem(this.#name, JSON.stringify(kept));
    } catch {
      // The storage is full. The proof lasts while the page is open.
    }
    return due ? kept.phrase : undefined;
  }

  /**
   * A phrase that is not as it should be is kept as it should be, so that the line fails.
   * @param {string[]} phrases
   * @param {number} place
   * @param {readonly T.Sitter[]} seats
   */
  #check(phrases, place, seats) {
    const { phrase: own, promised, hashes = [] } = this.#kept;
    if (!promised) this.#doubt("This device gave no phrase. If you began on another, look there.");
    const first = place - (place % seats.length);
    return hashes.map((hash, at) => {
      const [given, seat] = [phrases[at] ?? "", seats[at - first]];
      const kept = sha256(given) === hash ? given : "withheld";
      const due = at === place && promised ? own : seat?.bot ? ABSENT : kept;
      const whose = at === place ? "Your phrase" : `The phrase of ${seat?.name ?? "another table"}`;
      const fault = given === ABSENT ? "was promised and then left out" : "was changed";
      if (given !== due) this.#doubt(`${whose} ${fault}, so the host had a choice of deals.`);
      return due;
    });
  }

  /** @param {string} doubt */
  #doubt(doubt) {
    if (!this.#kept.doubts.includes(doubt)) this.#kept.doubts.push(doubt);
  }

  /**
   * @param {string} table
   * @param {number} seats
   * @returns {Proof | null}
   */
  proof(table, seats) {
    const { commitment, phrases: given, key, receipts, doubts } = this.#kept;
    if (!commitment || !given) return null;
    const pooled = (/** @type {string} */ _, /** @type {number} */ seat) =>
      sha256(given.filter((_, at) => at % seats === seat).join(" "));
    const phrases = given.length > seats ? given.slice(0, seats).map(pooled) : [...given];
    const file = `${word(table)}.plog`;
    const line = [
      `plague validate ${file} --commitment ${word(commitment)}`,
      ...phrases.map((phrase) => `--phrase ${word(phrase)}`),
      ...receipts.slice(-1).map((receipt) => `--receipt ${word(receipt)}`),
      ...(key ? [`--key ${word(key)}`] : []),
    ].join(" ");
    const copies = { receipts: [...receipts], doubts: [...doubts] };
    return { commitment, phrases, ...copies, file, line, caveat: CAVEAT };
  }
}

/**
 * The line is pasted into a shell, so nothing that the host sends may mean anything there.
 * @param {string} text
 */
function word(text) {
  return text.replace(/[^\w-]|^-/g, "_");
}
