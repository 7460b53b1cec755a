// The data of a replay page, which plaguecore/viewer/frames.py writes.

/**
 * @typedef {[panels: number, story: number[], values: number[], turn: number, phase: number]} Frame
 * @typedef {object} Film
 * @property {string[]} players
 * @property {{key: string, name: string}[]} eyes
 * @property {{title: string, lines: import("../parts/chart.js").Line[]}} chart
 * @property {{seat: number | null, commands: (string | null)[], frames: Frame[]}[]} steps
 * @property {string[]} pool
 * @property {number} start
 */

/**
 * @param {string} base64
 * @returns {Promise<Film>}
 */
export function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/** A film through one pair of eyes. */
export class Sight {
  #pool;

  /**
   * @param {Film} film
   * @param {number} eyes
   */
  constructor({ pool, steps, players }, eyes) {
    this.#pool = pool;
    this.frames = steps.map(({ frames }) => {
      const [panels, story, values, turn, phase] = frames[eyes];
      return { panels, story, values, turn, phase: pool[phase] };
    });
    // A step belongs to the turn and the phase in which it was chosen.
    this.story = steps.map(({ seat, commands }, number) => {
      const { turn, phase } = this.#before(number);
      const earlier = number ? this.#before(number - 1) : null;
      const heading = turn === earlier?.turn ? "" : turnName(turn);
      const same = phase === earlier?.phase && !heading;
      return {
        number,
        seat,
        sentences: this.frames[number].story.map((line) => pool[line]),
        name: seat === null ? "" : players[seat],
        heading,
        note: same || phase === heading ? "" : phase,
        tip: commands[eyes] ?? "",
      };
    });
  }

  /** @param {number} step */
  #before(step) {
    return this.frames[step - 1] ?? { turn: 0, phase: "" };
  }

  /** @param {number} list */
  #texts(list) {
    return this.#pool[list].split(",").map((number) => this.#pool[Number(number)]);
  }

  /**
   * @param {number} step
   * @returns {Record<string, string>}
   */
  panels(step) {
    const lists = this.#pool[this.frames[step].panels].split(",");
    return Object.fromEntries(
      lists.map((list) => {
        const [name, ...lines] = this.#texts(Number(list));
        return [name, lines.join("\n")];
      }),
    );
  }

  /**
   * Where the game stands after a step.
   * @param {number} step
   */
  status(step) {
    const { turn, phase } = this.frames[step];
    return [...new Set([turnName(turn), phase])].join(" · ");
  }

  /**
   * The first step of the next turn, or of the one that the step before lies in.
   * @param {number} step
   * @param {1 | -1} direction
   */
  turnStart(step, direction) {
    let number = Math.max(step + Math.min(direction, 0), 0);
    const { turn } = this.frames[number];
    while (this.frames[number + direction]?.turn === turn) number += direction;
    return number + Math.max(direction, 0);
  }
}

/** @param {number} turn */
function turnName(turn) {
  return turn ? `Turn ${turn}` : "Setup";
}
