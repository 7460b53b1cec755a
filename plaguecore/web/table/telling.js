// The steps of a game as the story part shows them.

/** @import { Told } from "../parts/story.js" */
/** @import { Sitting } from "./sitting.js" */

/** @type {WeakMap<object, Told>} the story draws a step again only if it is a new object */
const told = new WeakMap();

/**
 * What has happened, and then what the plan would add.
 * @param {Sitting} sitting
 * @param {readonly string[]} players
 * @returns {Told[]}
 */
export function story({ steps, scene, seat: own }, players) {
  const planned = scene && scene.seen !== scene.view ? scene.seen.steps : [];
  const missed = steps.findLastIndex(({ seat }) => seat !== null && seat === own) + 1;
  return [...steps, ...planned].map((step, at) => {
    const { number, seat, sentences } = step;
    const [turn, earlier] = [1, 2].map((back) => steps[at - back]?.status.turn ?? 0);
    const headings = [
      at === missed && missed && at < steps.length ? "Since your last move" : "",
      at < steps.length && turn !== earlier ? `Turn ${turn}` : "",
      at === steps.length ? "Not yet played" : "",
    ];
    const heading = headings.filter(Boolean).join(" · ");
    const known = told.get(step);
    if (known?.heading === heading) return known;
    const fresh = { number, seat, sentences, heading, name: seat === null ? "" : players[seat] };
    told.set(step, fresh);
    return fresh;
  });
}
