// Must pass `tsc --strict`, which also fails where an expected error is none.
import { local, PlagueError, type Table, type View } from "plaguecore";
import type { Command, Event } from "plaguecore/games/iberia";

const engine = await local();
const table = await engine.new({ game: "iberia", players: 2, options: { epidemics: 5 } });
const view = await table.view(0);
await table.play(0, [view.legal[0].command, { type: "carriage", to: "madrid" }, "pass"]);
export const outbreaks: number = view.state.outbreaks;
export const whole: View<"iberia"> = view;
export const anyGame: Table<any> = table;

export function told(event: Event, command: Command): string | undefined {
  if (event.type === "railroad_built") return event.a;
  if (command.type === "ship") return command.to;
  // @ts-expect-error: not every event has this field
  return event.a;
}
told(view.steps[0].events[0], view.legal[0].command);

// @ts-expect-error: a wrong field
await table.play(0, [{ type: "carriage", city: "madrid" }]);
// @ts-expect-error: a field too many
await table.play(0, [{ type: "carriage", to: "madrid", fast: true }]);
// @ts-expect-error: a wrong type of value
await table.play(0, [{ type: "carriage", to: 3 }]);
// @ts-expect-error: another game's command
await table.play(0, [{ type: "place_tile", x: 0, y: 1, rotation: 0 }]);
// @ts-expect-error: another game's option
await engine.new({ game: "orleans", players: 2, options: { epidemics: 5 } });
// @ts-expect-error: no pictures were asked for
view.panels.board;
// @ts-expect-error: the state was left out
(await table.view(0, { state: false })).state.outbreaks;

const chosen = (await engine.hello()).games[0].id;
const other = await engine.new({ game: chosen, players: 2, options: { anything: 1 } });
await other.play(0, [(await other.view(0)).legal[0].command]).catch((error) => {
  if (error instanceof PlagueError) return error.nearest[0].type;
});
