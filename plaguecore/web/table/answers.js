// The buttons by which every legal command can be reached, and the words for what is pointed at.
import { formOf, meeting, settled, written } from "./picks.js";

/** @import { Fields, Offer } from "./picks.js" */
/** @import * as T from "#types" */

/** @typedef {Record<string, Record<string, T.Label>>} Labels */
/**
 * @typedef {object} Answer
 * @property {string} label
 * @property {string} hint
 * @property {Fields} fields
 * @property {boolean} [general] Whether the hint is the same in every position.
 */

const FEW = 9; // commands that are listed one by one

/** A command without fields, such as passing. Its button is always in view. */
export const isPlain = (/** @type {Offer} */ offer) => Object.keys(offer.command).length === 1;

/**
 * A button for each type of command.
 * @param {readonly Offer[]} offers
 * @param {Labels} labels
 * @returns {Answer[]}
 */
export function byType(offers, labels) {
  return [...new Set(offers.map((offer) => formOf(offer).type))].map((type) => {
    const [first, second] = meeting(offers, { type });
    const { name, text } = labels.command[type];
    const own = isPlain(first) ? first.hint || text : `${first.label}\n${first.hint}`.trim();
    return { label: name, hint: second ? text : own, fields: { type }, general: Boolean(second) };
  });
}

/**
 * The buttons while nothing is chosen.
 * @param {readonly Offer[]} offers
 * @param {Labels} labels
 * @returns {Answer[]}
 */
export function opening(offers, labels) {
  if (offers.length > FEW) return byType(offers, labels);
  return offers.map(({ command, label, hint }) => {
    const pairs = Object.entries(command).map(([key, value]) => [key, written(value)]);
    const fields = Object.fromEntries(pairs);
    const [named, other] = labelsOf({ ...fields, type: "" }, labels);
    return { label, hint: hint || (named && !other ? named.text : ""), fields };
  });
}

/**
 * The buttons that tell some offers apart.
 * @param {readonly Offer[]} offers
 * @param {Labels} labels
 * @param {(chosen: T.Chosen) => Promise<T.Choices>} choices
 * @returns {Promise<Answer[]>}
 */
export async function narrowing(offers, labels, choices) {
  const chosen = settled(offers);
  if (offers.length === 1 || !("type" in chosen)) return byType(offers, labels);
  const { field, answers } = await choices(chosen);
  return answers
    .map(({ label, hint, value }) => ({ label, hint, fields: { [field]: written(value) } }))
    .filter(({ fields }) => meeting(offers, fields).length);
}

/**
 * The labels of all that a part of a picture names.
 * @param {Fields} fields
 * @param {Labels} labels
 */
export function labelsOf(fields, labels) {
  const { type, ...others } = fields;
  const found = Object.entries(others).flatMap(([field, ids]) =>
    ids.split(" ").flatMap((id) => {
      // A number is an id only where its field is named after the kind.
      const kinds = [labels[field] ?? {}, ...(isNaN(Number(id)) ? Object.values(labels) : [])];
      return kinds.find((kind) => Object.hasOwn(kind, id))?.[id] ?? [];
    }),
  );
  return found.length || !labels.command[type] ? found : [labels.command[type]];
}
