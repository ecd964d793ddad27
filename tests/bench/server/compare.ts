import { setTimeout as sleep } from "node:timers/promises";
import { start } from "./contenders.ts";
import { seededDuels } from "./duels.ts";
import { kb, ms, percentile, printTable } from "./figures.ts";
import { playDuels } from "./table.ts";

const CLIENTS = 3;
const WARM_UP = { first: 0, rounds: 2, duels: 500, width: 20 };
const BUSY = { first: 1000, rounds: 6, duels: 150, width: 20 };
const ALONE = { first: 2000, rounds: 6, duels: 20, width: 1 };
/** `deltaState` costs the peer several times the CPU, so it plays only enough duels to count its bytes. */
const SAMPLE = { first: 1000, rounds: 1, duels: 50, width: 20 };
/** Long enough for a server to see the last sockets close. */
const SETTLE_MS = 200;
const REACH = { cpu: 2, cpuDurable: 1.5, bytes: 10, latency: 1 };

/** Every server plays the same duels, taking turns, so that a slow spell of the machine falls on all alike. */
async function alternate(servers, { first, rounds, duels, width }) {
  const before = await Promise.all(servers.map((server) => server.usage()));
  const delays = new Map(servers.map((server) => [server, []]));
  for (let round = 0; round < rounds; round++) {
    const batch = seededDuels(first + round * duels, duels);
    for (const server of round % 2 ? servers.toReversed() : servers) {
      delays.get(server).push(...(await playDuels(server, batch, width)).map(({ opponent }) => opponent));
    }
  }
  await sleep(SETTLE_MS);
  const matches = rounds * duels;
  const costs = servers.map(async (server, index) => {
    const { cpuMs, bytes } = await server.usage();
    const cost = {
      cpu: (cpuMs - before[index].cpuMs) / matches,
      bytes: (bytes - before[index].bytes) / matches / CLIENTS,
      latency: percentile(delays.get(server), 0.5),
      moves: delays.get(server).length / matches,
    };
    return [server.name, cost];
  });
  return Object.fromEntries(await Promise.all(costs));
}

function ratiosOf(busy, alone) {
  const ratios = {
    cpu: busy.peer.cpu / busy.memory.cpu,
    cpuDurable: busy.peer.cpu / busy.durable.cpu,
    bytes: busy.peer.bytes / busy.memory.bytes,
    latency: alone.peer.latency / alone.memory.latency,
  };
  // Rounded down, so that a near miss never reads as a hit.
  return Object.fromEntries(Object.entries(ratios).map(([key, ratio]) => [key, Math.floor(100 * ratio) / 100]));
}

/** The peer's cost divided by ours. */
export async function compare() {
  await using running = new AsyncDisposableStack();
  const servers = [];
  for (const name of ["memory", "durable", "peer", "floor"]) servers.push(running.use(await start(name)));
  await alternate(servers, WARM_UP);
  const busy = await alternate(servers, BUSY);
  const alone = await alternate(servers, ALONE);

  printTable(
    `${BUSY.rounds * BUSY.duels} duels ${BUSY.width} at a time, then ${ALONE.rounds * ALONE.duels} one at a time; ${busy.peer.moves.toFixed(1)} moves a duel`,
    servers.map(({ name, title }) => ({
      Server: title,
      "CPU a match": ms(busy[name].cpu),
      "CPU, one at a time": ms(alone[name].cpu),
      "Down a client": kb(busy[name].bytes),
      "Median latency": ms(alone[name].latency),
    })),
  );
  const ratios = ratiosOf(busy, alone);
  printTable(
    "The peer's cost divided by ours",
    Object.entries(REACH).map(([key, reach]) => ({
      Key: `\`${key}\``,
      Ratio: ratios[key].toFixed(2),
      Aim: `${reach} or more`,
      Result: ratios[key] >= reach ? "met" : "missed",
    })),
  );

  const sampled = [...servers.slice(0, 1), running.use(await start("delta"))];
  const sample = await alternate(sampled, SAMPLE);
  printTable(
    `With the peer sending differences, over ${SAMPLE.duels} duels`,
    sampled.map(({ name, title }) => ({ Server: title, "Down a client": kb(sample[name].bytes) })),
  );
  return ratios;
}
