import { setTimeout as sleep } from "node:timers/promises";
import { start } from "./contenders.ts";
import { seededDuel, seededDuels } from "./duels.ts";
import { kb, mb, ms, percent, percentile, printAims, printTable } from "./figures.ts";
import { cpuDuring, warmUp, WIDTH } from "./measure.ts";
import { watchStalls } from "./stalls.ts";
import { inParallel, Table } from "./table.ts";

const LIVE_MATCHES = [200, 2000];
const SPECTATORS = 500;
const P99_AIM_MS = 25;
const MOVE_EVERY_MS = 2000;
const PACED_MOVES = 8;
/** One round of the server's pings. */
const IDLE_MS = 10_000;
/** Past the server's keep-alive time for HTTP. */
const DRAIN_MS = 7000;

/** Moves are spread evenly and keep to a timetable. One that is held up by the move before is charged for the wait. */
async function playPaced(tables) {
  const began = performance.now();
  const delays = [];
  const play = async (table, index) => {
    for (let move = 0; move < PACED_MOVES && !table.isOver; move++) {
      const wait = began + (move + index / tables.length) * MOVE_EVERY_MS - performance.now();
      if (wait > 0) await sleep(wait);
      delays.push((await table.move()).opponent + Math.max(0, -wait));
    }
  };
  await Promise.all(tables.map(play));
  return delays;
}

async function liveMatches(count) {
  await using server = await start("durable");
  await warmUp(server);
  const before = await server.memory();
  // That collection throws compiled code away too.
  await warmUp(server);
  const tables = await inParallel(seededDuels(1000, count), WIDTH, (duel) => Table.open(server, duel));
  const [serverStalls, clientStalls, clientCpu] = [await server.watchStalls(), watchStalls(), process.cpuUsage()];
  const paced = await cpuDuring(server, () => playPaced(tables));
  const { user, system } = process.cpuUsage(clientCpu);
  const stalls = { clients: clientStalls(), server: await serverStalls() };
  const idle = await cpuDuring(server, () => sleep(IDLE_MS));
  const during = await server.memory();
  await inParallel(tables, WIDTH, (table) => table.finish());
  await sleep(DRAIN_MS);
  const after = await server.memory();
  const course = (kind) => [before, during, after].map((memory) => mb(memory[kind])).join(" → ");
  const p99 = percentile(paced.result, 0.99);
  return {
    p99,
    speed: {
      "Live matches": count,
      "Moves a second": (1000 * count) / MOVE_EVERY_MS,
      "Median latency": ms(percentile(paced.result, 0.5)),
      p99: ms(p99),
      "CPU, playing": percent(paced.share),
      "CPU, idle": percent(idle.share),
    },
    stalls: {
      "Live matches": count,
      "Server: longest stall": ms(stalls.server.stallMs),
      "Of that, on the CPU": ms(stalls.server.busyMs),
      "Its longest collection": ms(stalls.server.collectionMs),
      "Clients: longest stall": ms(stalls.clients.stallMs),
      "Their longest collection": ms(stalls.clients.collectionMs),
      "Their CPU": percent((user + system) / 1000 / paced.elapsedMs),
    },
    memory: {
      "Live matches": count,
      "Heap a match": kb((during.live - before.live) / count),
      "Resident a match": kb((during.rss - before.rss) / count),
      "Heap: before → live → ended": course("live"),
      "Resident: before → live → ended": course("rss"),
    },
  };
}

export async function load() {
  const runs = [];
  for (const count of LIVE_MATCHES) runs.push(await liveMatches(count));
  printTable(
    `Live matches on SQLite on disk, each with a move every ${MOVE_EVERY_MS / 1000} s`,
    runs.map(({ speed }) => speed),
  );
  printTable(
    "Where the slowest moves waited",
    runs.map(({ stalls }) => stalls),
  );
  printAims("The aim for live matches", [
    { name: `p99 of a move at ${LIVE_MATCHES.at(-1)}`, value: runs.at(-1).p99, most: P99_AIM_MS, format: ms },
  ]);
  printTable(
    "Memory after a full collection",
    runs.map(({ memory }) => memory),
  );
}

export async function crowd() {
  await using server = await start("durable");
  await warmUp(server);
  const joining = await cpuDuring(server, () => Table.open(server, seededDuel(1000), SPECTATORS));
  const table = joining.result;
  const playing = await cpuDuring(server, async () => {
    const delays = [];
    while (!table.isOver) delays.push(await table.move());
    return delays;
  });
  await table.finish();
  const median = (who) =>
    ms(
      percentile(
        playing.result.map((delay) => delay[who]),
        0.5,
      ),
    );
  printTable("One match with a crowd", [
    {
      Spectators: SPECTATORS,
      "CPU to seat them all": ms(joining.cpuMs),
      "CPU a move": ms(playing.cpuMs / playing.result.length),
      "Median to the opponent": median("opponent"),
      "Median to the last spectator": median("everyone"),
    },
  ]);
}
