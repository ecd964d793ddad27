import { equal } from "node:assert";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Account, Api, MatchConnection, Tournaments } from "@hvt/client";
import { actorOf, fold } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { WebSocket } from "ws";
import { start } from "./contenders.ts";
import { seededDuel } from "./duels.ts";
import { ms, percent, percentile, printAims, printTable, seconds } from "./figures.ts";
import { cpuDuring, warmUp, WIDTH } from "./measure.ts";
import { inParallel, Table } from "./table.ts";

const PLAYERS = Number(process.env.BENCH_PLAYERS ?? 256);
const CROWD = 1000;
const AIM = { pairingMs: 1000, moveMs: 100, crowdShare: 0.1 };
const PROBE_EVERY_MS = 10;
/** Longer than the crowd waits for its news, so that the sending of a new round falls inside it. */
const NEWS_MS = 2500;
const WATCH_MS = 30_000;
const CHANGE_EVERY_MS = 250;

async function enrol(url, name) {
  let cookie = "";
  const api = new Api(url, async (address, request) => {
    const response = await fetch(address, { ...request, headers: { ...Object.fromEntries(request.headers), cookie } });
    cookie ||= response.headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; ");
    return response;
  });
  const account = new Account(api);
  return { api, account, calls: new Tournaments(api), id: await account.enrol(name) };
}

/** Plays both legs with random moves, each as soon as it can be made. Gives the number of moves. */
async function playSeries({ api, account }, series, random) {
  const { token } = await account.seat(series);
  let moves = 0;
  for (let id = series; id;) {
    const connection = new MatchConnection(api, { id, token });
    const isNews = ({ record, viewer }) => [viewer, null].includes(actorOf(fold(record).position));
    for (let step; (step = randomStep(fold((await connection.until(isNews)).record).position, random)); moves++) {
      const { length } = connection.view.record.steps;
      const answer = await connection.move(step);
      if (!answer.ok) throw new Error(answer.error);
      await connection.until(({ record }) => record.steps.length > length);
    }
    if (id === series) await api.rematch(id, token);
    id = id === series ? (await connection.until(({ next }) => next !== null)).next : null;
    connection.close();
  }
  return moves;
}

/** A page that keeps only the latest message. */
async function follow(url, id) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/tournaments/${id}/live`);
  const page = { socket };
  socket.on("message", (bytes) => bytes.length > 0 && (page.bytes = bytes));
  await once(socket, "message");
  return page;
}

/** The delay of each move in another duel, for as long as the work takes. */
async function probing(server, duels, work) {
  const delays = [];
  let table = await Table.open(server, seededDuel(duels.next().value), 0);
  let isDone = false;
  const working = work().finally(() => (isDone = true));
  while (!isDone) {
    if (table.isOver) table = await table.finish().then(() => Table.open(server, seededDuel(duels.next().value), 0));
    delays.push((await table.move()).opponent);
    await sleep(PROBE_EVERY_MS);
  }
  await table.finish();
  return { result: await working, delays };
}

async function playRound(server, { id, organiser, players, duels }) {
  const stalls = await server.watchStalls();
  const { result, delays } = await probing(server, duels, async () => {
    const began = performance.now();
    const { rounds } = await organiser.calls.startRound(id);
    const pairingMs = performance.now() - began;
    await sleep(NEWS_MS);
    return { pairingMs, tables: rounds.at(-1).filter(({ series }) => series) };
  });
  const { stallMs } = await stalls();
  const seats = result.tables.flatMap(({ series, players: ids }) => ids.map((each) => [players.get(each), series]));
  const moves = await Promise.all(seats.map((seat, index) => playSeries(...seat, seededRandom(index))));
  while ((await organiser.calls.read(id)).rounds.at(-1).some((table) => table.result === "playing"))
    await sleep(CHANGE_EVERY_MS);
  return { pairingMs: result.pairingMs, stallMs, delays, moves: moves.reduce((sum, count) => sum + count) };
}

/** The server's whole CPU, while a result changes more often than the crowd is told. */
async function watching(server, { id, organiser }, { rounds }) {
  const { share } = await cpuDuring(server, async () => {
    for (let count = 0, end = performance.now() + WATCH_MS; performance.now() < end; count++) {
      const { table, players } = rounds[0][count % rounds[0].length];
      await organiser.calls.correct(id, 1, table, players[Math.floor(count / rounds[0].length) % 2] ?? "neither");
      await sleep(CHANGE_EVERY_MS);
    }
  });
  return share;
}

export async function tournament() {
  await using server = await start("durable");
  await warmUp(server);
  const organiser = await enrol(server.url, "Olive");
  const { id, code } = await organiser.calls.create({ name: "The open", system: "swiss" });
  const entered = await inParallel([...Array(PLAYERS).keys()], WIDTH, async (number) => {
    const player = await enrol(server.url, `Bot ${number}`);
    await player.calls.join(code, `Bot ${number}`);
    return [player.id, player];
  });
  const crowd = await Promise.all(Array.from({ length: CROWD }, () => follow(server.url, id)));
  const event = { id, organiser, players: new Map(entered), duels: Array(1e6).keys().drop(1000) };

  const [began, rounds] = [performance.now(), []];
  let end;
  do rounds.push(await playRound(server, event));
  while (!(end = await organiser.calls.read(id)).over);
  const playedMs = performance.now() - began;
  const tables = end.rounds.flat();
  equal(
    new Set(tables.map(({ players }) => String(players.toSorted()))).size,
    tables.length,
    "A pairing was repeated.",
  );
  equal(
    end.standings.reduce((sum, { points }) => sum + points, 0),
    tables.length,
    "A result was lost.",
  );

  const crowdShare = await watching(server, event, end);
  const { revision } = await organiser.calls.read(id);
  await sleep(NEWS_MS);
  const behind = crowd.filter(({ bytes }) => JSON.parse(bytes).head.revision < revision);
  equal(behind.length, 0, "Some of the crowd were not kept up to date.");
  for (const { socket } of crowd) socket.terminate();

  printTable(
    `A Swiss of ${PLAYERS} bots, followed by ${CROWD} pages, took ${seconds(playedMs)}`,
    rounds.map(({ pairingMs, stallMs, delays, moves }, index) => ({
      Round: index + 1,
      "Paired and dealt in": ms(pairingMs),
      "The server's longest stall": ms(stallMs),
      "A live move meanwhile, median": ms(percentile(delays, 0.5)),
      Slowest: ms(Math.max(...delays)),
      "Moves in the round": moves,
    })),
  );
  const assessed = tables.filter(({ accuracy }) => accuracy).length;
  console.log(`\nBy its end, ${assessed} of its ${tables.length} series had been assessed for accuracy.`);
  printAims("The tournament's aims", [
    {
      name: "Pairing a round, at worst",
      value: Math.max(...rounds.map((each) => each.pairingMs)),
      most: AIM.pairingMs,
      format: ms,
    },
    {
      name: "The slowest live move meanwhile",
      value: Math.max(...rounds.flatMap((each) => each.delays)),
      most: AIM.moveMs,
      format: ms,
    },
    { name: `CPU with ${CROWD} on the page`, value: crowdShare, most: AIM.crowdShare, format: percent },
  ]);
}
