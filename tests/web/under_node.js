// Run in a folder where the package is installed. Standard input holds a list of requests, and the
// output what Pyodide responds to each.
import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { local, spawn } from "plaguecore";

/** Uses each method of the client, and gives all that it was told. */
async function use(engine) {
  const table = await engine.new({ game: "iberia", players: ["Ana", "João"], seed: 7 });
  const ticks = [];
  const stop = table.onChange(({ tick }) => ticks.push(tick));
  const { command } = (await table.view(0)).legal[0];
  const told = await Promise.all([
    table.preview(0, [command]),
    table.choices(0, { type: command.type }),
    table.whyNot(0, { type: "ship" }),
    table.labels(),
    table.components(),
    table.schema(),
    table.play(0, [command], { tick: 0 }),
  ]);
  await assert.rejects(table.play(0, [command], { tick: 0 }), { code: "stale" });
  await assert.rejects(table.play(1, ["ship madrid"]), (error) => error.nearest.length > 0);
  await assert.rejects(engine.open({ code: "x".repeat(9 << 20) }), { code: "too-large" });
  await assert.rejects(engine.new({ game: "iberia", players: 2, draws: [] }), (error) => {
    return error.code === "draw_needed" && error.stream && error.options.length > 0;
  });
  const fork = await table.fork();
  await fork.play(1, [await fork.bot(1)]);
  await table.undo({ seat: 0 });
  stop();
  await table.end([1], "resignation");
  assert.deepEqual(ticks, [1, 2]);
  const log = await table.export("plog");
  assert.deepEqual(await engine.validate(log), await table.validate());
  assert.deepEqual((await engine.open({ log })).players, ["Ana", "João"]);
  await fork.close();
  await assert.rejects(fork.view(0), { code: "no_such_table" });
  return [told, log];
}

const [engine, spawned] = [await local(), await spawn()];
const responses = [];
for (const { method, params } of await json(process.stdin)) {
  const refusal = ({ code, message }) => ({ code, message });
  responses.push(await engine.call(method, params).catch(refusal));
}
assert.deepEqual(await use(engine), await use(spawned));

spawned.close();
await assert.rejects(spawned.hello(), { code: "closed" });
await assert.rejects(spawn({ command: ["no-such-plague"] }), /no-such-plague cannot be run/);
const gone = await spawn({ command: [process.execPath, "-e", "process.exit(3)"] });
await assert.rejects(gone.hello(), /has stopped \(3\)/);
console.log(JSON.stringify(responses));
