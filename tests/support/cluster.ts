import { Api } from "@hvt/client";
import { actorOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { ServerProcess } from "./process.ts";
import { freePort, Nginx, Postgres, query, RedisServer } from "./services.ts";
import { caughtUp, DUEL, play, positionAt, sit } from "./table.ts";

/** One PostgreSQL for the file. Each test makes a database of its own in it. */
export function usePostgres() {
  const postgres = new Postgres();
  beforeAll(async () => void (await postgres.start()));
  afterAll(() => postgres.dispose());
  return postgres;
}

export async function started(service) {
  onTestFinished(() => service.child && service.dispose());
  await service.start();
  return Object.assign(service, { api: new Api(service.url) });
}

/** Two `hvt serve` processes. Behind the proxy they are set as docker-compose.yml sets them; else each has its own port. */
export async function startCluster(postgres, { proxied = false, flags = ["--no-rate-limit"], env = {} } = {}) {
  const [database, redis] = await Promise.all([postgres.newDatabase(), started(new RedisServer())]);
  const games = await Promise.all(
    ["/game-1", "/game-2"].map(async (PUBLIC_ADDRESS) => {
      const behind = proxied && { PUBLIC_ADDRESS, TRUST_PROXY: "1" };
      const game = new ServerProcess({
        flags,
        env: { DATABASE_URL: database, REDIS_URL: redis.url, ...behind, ...env },
      });
      return started(Object.assign(game, { port: await freePort() }));
    }),
  );
  const proxy = proxied ? await started(new Nginx(games)) : undefined;
  const [one, two] = games;

  /** The process that Redis lists as having this match's room. */
  async function ownerOf(id) {
    const { publicAddress } = JSON.parse(await redis.call("hget", "roomcaches", id)) ?? {};
    return games.find(({ env, port }) => publicAddress === (env.PUBLIC_ADDRESS ?? `127.0.0.1:${port}`));
  }

  return { database, redis, one, two, proxy, ownerOf };
}

/** Mara hosts through the first API, where the room opens. Jonah joins through the second. */
export async function duelAcross(first, second, settings = {}) {
  const { id, code, token } = await first.create({ ...DUEL, ...settings });
  const hvt = await sit(first, id, token);
  const guest = await second.join({ code, name: "Jonah" });
  const seats = { hvt, operators: await sit(second, id, guest.token) };
  await caughtUp([hvt], 2);
  return { id, code, tokens: { hvt: token, operators: guest.token }, ...seats, play: (...steps) => play(seats, steps) };
}

export async function storedSteps(database, id) {
  const rows = await query(database, "select step from steps where match_id = $1 order by number", [id]);
  return rows.map(({ step }) => JSON.parse(step));
}

/** Plays to the end through any fault, and returns each `[number, step]` that was acknowledged or shown to the HVT, who sees all. */
export async function playThroughFaults(table, seed, onAcknowledged = () => undefined) {
  const random = seededRandom(seed);
  const told = [];
  for (;;) {
    const { record } = await table.hvt.until();
    told.push(...record.steps.entries());
    const position = positionAt(table.hvt);
    const step = randomStep(position, random);
    if (!step) return told;
    const mover = table[actorOf(position)];
    const at = record.steps.length;
    await caughtUp([mover], at);
    if (!(await mover.move(step, at)).ok) continue;
    told.push([at, step]);
    onAcknowledged();
    await caughtUp([table.hvt], at + 1);
  }
}

export async function expectStoredAsTold(database, tables, told) {
  for (const [index, { id }] of tables.entries()) {
    const steps = await storedSteps(database, id);
    expect(told[index].map(([at]) => [at, steps[at]])).toEqual(told[index]);
  }
}
