// Which commands a person can mean by what they have pointed at or pressed.

/** @import * as T from "#types" */

/**
 * The `data-` attributes of a part of a picture, by the names of a command's fields.
 * @typedef {Record<string, string>} Fields
 */

/** @typedef {T.View["legal"][number]} Offer */

/**
 * One step on the way to a command.
 * @typedef {object} Pick
 * @property {Fields} fields
 * @property {string} name
 * @property {string} text What the thing is or does.
 */

/**
 * A value as a `data-` attribute writes it.
 * @param {unknown} value
 * @returns {string}
 */
export function written(value) {
  return Array.isArray(value) ? value.map(written).join() || "-" : String(value ?? "-");
}

/** @type {(offer: Offer) => Record<string, unknown> & { type: string }} */
export const formOf = (offer) => offer.command;

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The offers whose commands meet all the fields.
 * @param {readonly Offer[]} offers
 * @param {Fields} fields
 */
export function meeting(offers, fields) {
  const wanted = Object.entries(fields);
  return offers.filter((offer) => {
    const form = formOf(offer);
    return wanted.every(([name, value]) => {
      if (name in form) return written(form[name]) === value;
      if (name !== "id") return false;
      const named = Object.entries(form).flatMap(([key, each]) => (key === "type" ? [] : each));
      return value.split(" ").every((id) => named.includes(id));
    });
  });
}

/**
 * @param {readonly Offer[]} legal
 * @param {readonly Pick[]} picks
 */
export function left(legal, picks) {
  return picks.reduce((offers, { fields }) => meeting(offers, fields), legal);
}

/**
 * What pointing at a part would leave, after some picks. Nothing if it would settle nothing.
 * @param {readonly Offer[]} legal
 * @param {readonly Pick[]} picks
 * @param {Fields} fields
 */
export function pointed(legal, picks, fields) {
  const before = left(legal, picks);
  // A card that can go anywhere would light the whole board, so the card is chosen first.
  const held = "card" in fields || (picks.length && "card" in settled(before));
  const after = meeting(before, fields).filter((offer) => held || !("card" in offer.command));
  return picks.length && after.length === before.length && after.length > 1 ? [] : after;
}

/**
 * The fields in which all the offers agree.
 * @param {readonly Offer[]} offers
 * @returns {T.Chosen}
 */
export function settled(offers) {
  const forms = offers.map(formOf);
  const fields = Object.entries(forms[0] ?? {});
  return Object.fromEntries(fields.filter(([key, it]) => forms.every((to) => same(to[key], it))));
}

/**
 * Whether the offers are one move in several ways: they differ only in a number or a flag.
 * @param {readonly Offer[]} offers
 */
export function areWays(offers) {
  const agreed = settled(offers);
  const open = Object.entries(formOf(offers[0])).filter(([key]) => !(key in agreed));
  return open.length === 1 && ["number", "boolean"].includes(typeof open[0][1]);
}
