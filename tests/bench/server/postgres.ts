import { start, startPostgres } from "./contenders.ts";
import { seededDuels } from "./duels.ts";
import { mean, ms, percentile, printAims, printTable } from "./figures.ts";
import { cpuDuring, warmUp, WIDTH } from "./measure.ts";
import { countingRelay } from "./relay.ts";
import { playDuels, Table } from "./table.ts";

const BUSY_DUELS = 150;
const LONE_DUELS = 20;
const COUNTED_DUELS = 10;
const ROUND_TRIPS_AIM = 1;

async function speed(database) {
  await using server = await start("durable", { databaseUrl: await database.newDatabase() });
  await warmUp(server);
  const busy = await cpuDuring(server, () => playDuels(server, seededDuels(1000, BUSY_DUELS), WIDTH));
  const delays = (await playDuels(server, seededDuels(2000, LONE_DUELS), 1)).map(({ opponent }) => opponent);
  return {
    "CPU a match": ms(busy.cpuMs / BUSY_DUELS),
    "Median latency": ms(percentile(delays, 0.5)),
    p99: ms(percentile(delays, 0.99)),
  };
}

/** The relay adds to a move's latency, so this has a server of its own. Its background work is counted too. */
async function roundTripsOfMoves(database) {
  using relay = await countingRelay(database.port);
  const url = new URL(await database.newDatabase());
  url.port = relay.port;
  await using server = await start("durable", { databaseUrl: url.href });
  const counts = [];
  for (const duel of seededDuels(0, COUNTED_DUELS)) {
    const table = await Table.open(server, duel);
    while (!table.isOver) {
      const before = relay.roundTrips();
      await table.move();
      counts.push(relay.roundTrips() - before);
    }
    await table.finish();
  }
  return counts;
}

export async function postgres() {
  await using running = await startPostgres();
  const row = await speed(running.database);
  const counts = await roundTripsOfMoves(running.database);

  printTable("PostgreSQL on this machine. The CPU is the game server's alone", [
    { ...row, "Mean round trips a move": mean(counts).toFixed(2) },
  ]);
  printAims(`Round trips, counted over ${counts.length} moves`, [
    { name: "Round trips of the median move", value: percentile(counts, 0.5), most: ROUND_TRIPS_AIM, format: String },
  ]);
}
