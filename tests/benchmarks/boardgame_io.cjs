// boardgame.io with a trivial game in memory, on loopback. Copy it to where that is installed.
// `node FILE` serves and prints its port. `node FILE PORT TABLES MOVES` seats two clients at each
// table and prints a line; then, for each line that it reads, it plays the moves and prints another.
const readline = require("node:readline");

const game = {
  name: "tally",
  setup: () => ({ total: 0 }),
  moves: { add: ({ G }) => void (G.total += 1) },
  turn: { minMoves: 1, maxMoves: 1 },
};

async function serve() {
  const server = require("boardgame.io/server").Server({ games: [game], origins: false });
  const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
  console.log(appServer.address().port);
}

function seat(port, matchID, playerID) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
  const client = Client({ game, multiplayer, matchID, playerID, debug: false });
  client.start();
  return client;
}

function reaches(client, total) {
  return new Promise((resolve) => {
    const stop = client.subscribe((state) => {
      if (state?.G.total === total) queueMicrotask(() => resolve(stop()));
    });
  });
}

async function play(seats, moves) {
  const first = seats[0].getState().G.total;
  for (let total = first; total < first + moves; total++) {
    seats[total % 2].moves.add();
    await reaches(seats[1 - (total % 2)], total + 1);
  }
}

async function drive(port, count, moves) {
  const tables = [];
  for (let number = 0; number < count; number++) {
    const seats = [];
    for (const player of "01") {
      seats.push(seat(port, `table-${number}`, player));
      await reaches(seats.at(-1), 0);
    }
    tables.push(seats);
  }
  console.log("seated");
  const input = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  while (!(await input.next()).done) {
    await Promise.all(tables.map((seats) => play(seats, moves)));
    console.log("played");
  }
  process.exit();
}

setTimeout(() => process.exit(1), 300_000); // so that nothing waits for ever
const numbers = process.argv.slice(2).map(Number);
if (numbers.length) drive(...numbers);
else serve();
