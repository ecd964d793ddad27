import { Client } from "pg";
import { expect, onTestFinished, test } from "vitest";
import { MIGRATIONS } from "../../apps/server/src/migrations/index.ts";
import {
  duelAcross,
  expectStoredAsTold,
  playThroughFaults,
  startCluster,
  started,
  storedSteps,
  usePostgres,
} from "../support/cluster.ts";
import { hvt, ServerProcess } from "../support/process.ts";
import { freePort, PASSWORD, query, RedisServer } from "../support/services.ts";
import { arrange, call, caughtUp, DUEL, positionAt, sit, TARGET } from "../support/table.ts";

const postgres = usePostgres();
const MATCHES = 40;

/** Stops a process in the thick of many matches, and gives the time until the last of its players was back. */
async function stopUnderLoad(signal) {
  const { one, proxy, database, ownerOf } = await startCluster(postgres, { proxied: true });
  const tables = await Promise.all(
    Array.from({ length: MATCHES }, () => duelAcross(proxy.api, proxy.api, { difficulty: "easy", clock: 600 })),
  );
  const owners = await Promise.all(tables.map(({ id }) => ownerOf(id)));
  const players = tables.filter((_, index) => owners[index] === one).flatMap(({ hvt, operators }) => [hvt, operators]);
  expect(players.length).toBeGreaterThan(10);

  const thick = Promise.withResolvers();
  let acknowledged = 0;
  const count = () => ++acknowledged === MATCHES * 4 && thick.resolve();
  const playing = Promise.all(tables.map((table, seed) => playThroughFaults(table, seed, count)));
  await thick.promise;
  const start = performance.now();
  const exited = one.kill(signal);
  const dropped = new Set();
  const allBack = () => {
    for (const player of players) if (player.status !== "online") dropped.add(player);
    return dropped.size === players.length && players.every(({ status }) => status === "online");
  };
  await expect.poll(allBack, { interval: 5 }).toBe(true);
  const backMs = Math.round(performance.now() - start);

  await expectStoredAsTold(database, tables, await playing);
  expect(acknowledged).toBeGreaterThan(MATCHES * 8);
  expect(await query(database, "select distinct status from matches")).toEqual([{ status: "over" }]);
  console.log(
    `${signal}: ${players.length} players were back in ${backMs} ms; ${acknowledged} moves were acknowledged.`,
  );
  return { backMs, code: await exited };
}

test("after kill -9 under load every player is back within 10 s, and nothing told is lost or rolled again", async () => {
  expect((await stopUnderLoad("SIGKILL")).backMs).toBeLessThan(10_000);
});

test("after SIGTERM under load the process exits 0, and the other takes its players", async () => {
  const { backMs, code } = await stopUnderLoad("SIGTERM");
  expect(code).toBe(0);
  expect(backMs).toBeLessThan(10_000);
});

test("SIGTERM lets a move that is being committed finish and be answered", async () => {
  const { one, two, database } = await startCluster(postgres);
  const table = await duelAcross(one.api, two.api);
  await call(one.api, "POST", `/api/matches/${table.id}/connect`);
  const blocker = new Client(database);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query("begin; select from matches for update");
  const answer = table.hvt.move(TARGET);
  await expect.poll(async () => (await blocker.query("select from pg_locks where not granted")).rowCount).toBe(1);
  const exited = one.kill("SIGTERM");
  await expect
    .poll(() =>
      fetch(`${one.url}/healthz`).then(
        () => "open",
        () => "closed",
      ),
    )
    .toBe("closed");
  await blocker.query("rollback");
  expect([await answer, await exited]).toEqual([{ ok: true }, 0]);
  expect((await storedSteps(database, table.id))[2]).toEqual(TARGET);
});

test("a frozen process that wakes after its room was taken commits nothing stale, and gives up its clients", async () => {
  const { one, two, database, ownerOf } = await startCluster(postgres);
  const table = await duelAcross(one.api, two.api, { clock: 600 });
  const untouched = await duelAcross(one.api, two.api);
  one.child.kill("SIGSTOP");
  const mara = await sit(two.api, table.id, table.tokens.hvt);
  expect(await ownerOf(table.id)).toBe(two);
  expect(await mara.move(TARGET)).toEqual({ ok: true });
  const stale = table.hvt.move(TARGET, 2);
  one.child.kill("SIGCONT");
  expect(await stale).toMatchObject({ ok: false });

  await mara.until(({ seats }) => seats[1].connected);
  expect(await mara.move(arrange(positionAt(mara).hand.slice(0, 5)))).toEqual({ ok: true });
  await caughtUp([table.hvt, table.operators], mara.view.record.steps.length);
  expect(await storedSteps(database, table.id)).toEqual(table.hvt.view.record.steps);
  expect(await ownerOf(table.id)).toBe(two);
  expect(one.output).toContain("another process has taken it");

  await expect.poll(() => ownerOf(untouched.id)).toBe(one);
  await untouched.play(TARGET);
});

test("behind the proxy, the players of a frozen process notice within 10 s, and find their own way to the other", async () => {
  const { one, two, proxy, database, ownerOf } = await startCluster(postgres, { proxied: true });
  const table = await duelAcross(proxy.api, proxy.api);
  const frozen = await ownerOf(table.id);
  const start = performance.now();
  frozen.child.kill("SIGSTOP");
  await expect
    .poll(() => [table.hvt.status, table.operators.status], { timeout: 10_000 })
    .toEqual(["offline", "offline"]);
  const told = await playThroughFaults(table, 1);
  console.log(`SIGSTOP: the match was played out on the other process in ${Math.round(performance.now() - start)} ms.`);
  expect(await ownerOf(table.id)).toBe(frozen === one ? two : one);
  frozen.child.kill("SIGCONT");
  await expect.poll(async () => (await call(frozen.api, "GET", "/healthz")).status).toBe(200);
  await expectStoredAsTold(database, [table], [told]);
});

test("the time for which every process was frozen is on nobody's clock", async () => {
  const { one, two, database } = await startCluster(postgres);
  const table = await duelAcross(one.api, two.api, { clock: 10 });
  await table.hvt.until(({ clockWaits }) => !clockWaits);
  const downtime = async () => (await query(database, "select downtime from uptime"))[0].downtime;
  const [before, deadline] = [await downtime(), Date.now() + table.hvt.view.clock.untilDeadline];
  for (const { child } of [one, two]) child.kill("SIGSTOP");
  await expect.poll(() => Date.now()).toBeGreaterThan(deadline + 1000);
  for (const { child } of [one, two]) child.kill("SIGCONT");
  await expect.poll(downtime).not.toBe(before);
  await sit(two.api, table.id);
  expect(await storedSteps(database, table.id)).toHaveLength(2);
});

test("processes that migrate an empty database at once all start, and it is migrated once", async () => {
  const DATABASE_URL = await postgres.newDatabase();
  const blocker = new Client(DATABASE_URL);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  // Holds both at their first statement, so that they truly race when it lets go.
  await blocker.query("begin; create table kysely_migration ()");
  const starting = Promise.all([1, 2].map(() => started(new ServerProcess({ env: { DATABASE_URL } }))));
  await expect.poll(async () => (await blocker.query("select from pg_locks where not granted")).rowCount).toBe(2);
  await blocker.query("rollback");
  const [first, second] = await starting;
  expect(await second.api.invite((await first.api.create(DUEL)).code)).toMatchObject({ host: "Mara" });
  expect(await query(DATABASE_URL, "select name from kysely_migration order by name")).toEqual(
    Object.keys(MIGRATIONS).map((name) => ({ name })),
  );
});

test("a database or Redis that cannot be used stops start-up with a sentence, which holds no password", async () => {
  const [DATABASE_URL, closed, redis] = [
    await postgres.newDatabase(),
    await freePort(),
    await started(new RedisServer()),
  ];
  const cases = [
    [{ DATABASE_URL: postgres.url("missing") }, /^The database in DATABASE_URL .*"missing" does not exist\.\n$/],
    [
      { DATABASE_URL: DATABASE_URL.replace(postgres.port, closed) },
      /^The database in DATABASE_URL .*ECONNREFUSED.*\n$/,
    ],
    [{ DATABASE_URL, REDIS_URL: redis.url.replace(redis.port, closed) }, /^The Redis server .*ECONNREFUSED.*\n$/],
    [{ DATABASE_URL, REDIS_URL: redis.url.replace("@", "x@") }, /^The Redis server .*WRONGPASS.*\n$/],
  ];
  for (const [env, sentence] of cases) {
    const { status, stderr } = hvt(["serve", "--port", String(await freePort())], env);
    expect([status, stderr]).toEqual([1, expect.stringMatching(sentence)]);
    expect(stderr).not.toContain(PASSWORD);
  }
});
