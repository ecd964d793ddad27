import { ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { Api, randomHex } from "@hvt/client";
import { start } from "./contenders.ts";
import { ms, percent, printAims, printTable, seconds } from "./figures.ts";
import { cpuDuring } from "./measure.ts";

const PEOPLE = 500;
const AIM = { pairingMs: 5000, waitingShare: 0.05 };
const GIVE_UP_MS = 15_000;
const RETRY_MS = 1000;
const SETTLE_MS = 4000;
/** The longest poll. */
const WAITING_MS = 25_000;

class CountingApi extends Api {
  requests = 0;
  waiters = 0;

  request(...request) {
    this.requests++;
    return super.request(...request);
  }

  async enqueue(order) {
    const token = await super.enqueue(order);
    this.waiters++;
    return token;
  }
}

/** Asks as the site does, until paired or stopped. Gives the match's id, or `null`. */
async function findOpponent(api, side, stop) {
  const order = { name: "Mara", side, browser: randomHex(), seed: randomHex(), key: randomHex() };
  let token;
  while (!stop.aborted) {
    try {
      order.commitment ??= await api.commitment();
      token ??= await api.enqueue(order);
      const { offer, ...news } = await api.pollQueue(token, stop);
      const { paired } = offer ? await api.acceptOffer(token, offer, randomHex()) : news;
      if (paired) return paired.id;
    } catch (error) {
      if (error.status !== 0) throw error;
      if (!stop.aborted) await sleep(RETRY_MS);
    }
  }
  return null;
}

const arrive = (api, side, stop) => Promise.all(Array.from({ length: PEOPLE }, () => findOpponent(api, side, stop)));

async function pairing() {
  await using server = await start("durable");
  const api = new CountingApi(server.url);
  const { result, cpuMs, elapsedMs } = await cpuDuring(server, () =>
    arrive(api, "random", AbortSignal.timeout(GIVE_UP_MS)),
  );
  const pairs = [...Map.groupBy(result, String).entries()].filter(([id, { length }]) => id !== "null" && length === 2);
  const paired = 2 * pairs.length;
  return { paired, cpuMs, requests: api.requests, elapsedMs: paired === PEOPLE ? elapsedMs : Infinity };
}

async function waiting() {
  await using server = await start("durable");
  const api = new CountingApi(server.url);
  const leave = new AbortController();
  const searches = arrive(api, "hvt", leave.signal);
  while (api.waiters < PEOPLE) await sleep(RETRY_MS);
  await sleep(SETTLE_MS);
  const before = api.requests;
  const { share } = await cpuDuring(server, () => sleep(WAITING_MS));
  const requests = api.requests - before;
  leave.abort();
  ok(
    (await searches).every((id) => id === null),
    "People who want the same side were paired.",
  );
  return { share, requests };
}

export async function queue() {
  const rush = await pairing();
  const idle = await waiting();
  printTable(`Quick match: ${PEOPLE} people arrive at once, and then ${PEOPLE} who all want the same side`, [
    {
      Paired: rush.paired,
      Requests: rush.requests,
      "CPU to pair them": ms(rush.cpuMs),
      "Requests a second, waiting": Math.round((1000 * idle.requests) / WAITING_MS),
    },
  ]);
  const duration = (value) => (Number.isFinite(value) ? seconds(value) : `over ${seconds(GIVE_UP_MS)}`);
  printAims("The queue's aims", [
    { name: "Time to pair them all", value: rush.elapsedMs, most: AIM.pairingMs, format: duration },
    { name: "CPU while they wait", value: idle.share, most: AIM.waitingShare, format: percent },
  ]);
}
