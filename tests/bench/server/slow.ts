import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "@hvt/client";
import { dataFolder, start } from "./contenders.ts";
import { NAMES, SETTINGS } from "./duels.ts";
import { mb, ms, percent, printAims, printTable } from "./figures.ts";
import { cpuDuring, WIDTH } from "./measure.ts";

const GAMES = Number(process.env.BENCH_SLOW_GAMES ?? 10_000);
/** A few come and go with the benchmark's own requests. */
const STRAY_TIMERS = 10;
const IDLE_MS = 5000;
/** Long enough for idle HTTP connections to have closed, and their timers with them. */
const SETTLE_MS = 6000;

/** Each is created, joined and dealt through the routes, and then waits for its first move. */
async function deal(server, count) {
  const api = new Api(server.url);
  let dealt = 0;
  async function dealMore() {
    while (dealt++ < count) {
      const { code } = await api.create({ ...SETTINGS, name: NAMES.hvt, side: "hvt", daysPerMove: 3 });
      await api.join({ code, name: NAMES.operators });
    }
  }
  await Promise.all(Array.from({ length: WIDTH }, dealMore));
}

async function atRest(name, server) {
  await sleep(SETTLE_MS);
  const { live } = await server.memory();
  const { share } = await cpuDuring(server, () => sleep(IDLE_MS));
  return { name, live, share, startUpMs: server.startUpMs, ...(await server.held()) };
}

export async function slow() {
  using data = dataFolder();
  const options = { dataDir: data.path, metrics: { port: 0, host: "127.0.0.1" } };
  const rests = [];
  {
    await using server = await start("durable", options);
    await deal(server, 1);
    rests.push(await atRest("1 game", server));
    await deal(server, GAMES - 1);
    rests.push(await atRest(`${GAMES} games`, server));
  }
  await using restarted = await start("durable", options);
  rests.push(await atRest(`${GAMES} games, after a restart`, restarted));

  printTable(
    "Slow games that wait for a move, with nobody connected",
    rests.map(({ name, rooms, timers, live, share, startUpMs }, index) => ({
      Waiting: name,
      Rooms: rooms,
      Timers: timers,
      "Live memory": mb(live),
      "Idle CPU": percent(share),
      "Start-up": index === 1 ? "" : ms(startUpMs),
    })),
  );
  const most = (key) => Math.max(...rests.map((rest) => rest[key]));
  printAims("The slow games' aims", [
    { name: "Rooms", value: most("rooms"), most: 0, format: String },
    {
      name: "Timers beyond those for one game",
      value: most("timers") - rests[0].timers,
      most: STRAY_TIMERS,
      format: String,
    },
  ]);
}
