import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import {
  duelAcross,
  expectStoredAsTold,
  playThroughFaults,
  startCluster,
  started,
  storedSteps,
  usePostgres,
} from "../support/cluster.ts";
import { ServerProcess } from "../support/process.ts";
import { PASSWORD, program, query } from "../support/services.ts";
import { call, caughtUp, DUEL, positionAt, refusal, refused, sit, TARGET } from "../support/table.ts";

const postgres = usePostgres();
const health = async ({ api }) => (await call(api, "GET", "/healthz")).status;
const healthy = (...games) => expect.poll(() => Promise.all(games.map(health))).toEqual(games.map(() => 200));

/** Matches on both processes, played to their ends. It resolves in the thick of them. */
async function load({ one, two, database }) {
  const tables = await Promise.all(
    Array.from({ length: 8 }, (_, index) => (index % 2 ? duelAcross(one.api, two.api) : duelAcross(two.api, one.api))),
  );
  const thick = Promise.withResolvers();
  let acknowledged = 0;
  const playing = Promise.all(
    tables.map((table, seed) => playThroughFaults(table, seed, () => ++acknowledged === 20 && thick.resolve())),
  );
  await thick.promise;
  return async () => expectStoredAsTold(database, tables, await playing);
}

test("while the database is gone, moves are refused and health fails; when it is back, play goes on", async () => {
  const cluster = await startCluster(postgres);
  const { one, two } = cluster;
  const table = await duelAcross(one.api, two.api);
  const expectNothingLost = await load(cluster);
  await postgres.stop();
  try {
    expect(await table.hvt.move(TARGET)).toEqual(refusal(/cannot reach its store/));
    expect([await health(one), await health(two)]).toEqual([503, 503]);
    expect(await call(two.api, "POST", "/api/matches", { body: DUEL })).toEqual(refused(503, /store/));
  } finally {
    await postgres.start();
  }
  await healthy(one, two);
  await table.play(TARGET);
  await expectNothingLost();
  expect(one.output + two.output).not.toContain(PASSWORD);
});

test("a database that hangs is given up on, and the move is not half made when it wakes", async () => {
  const { one, two, database } = await startCluster(postgres);
  const table = await duelAcross(one.api, two.api);
  const backends = await query(database, "select pid from pg_stat_activity where application_name = 'hvt'");
  const pids = [postgres.child.pid, ...backends.map(({ pid }) => pid)];
  const wake = () => pids.splice(0).forEach((pid) => process.kill(pid, "SIGCONT"));
  onTestFinished(wake);
  for (const pid of pids) process.kill(pid, "SIGSTOP");
  expect(await Promise.all([table.hvt.move(TARGET), health(two)])).toEqual([refusal(/cannot reach its store/), 503]);
  wake();
  await healthy(one, two);
  // The move was one statement, which the database may still have run on waking. Then it is there whole, and is shown.
  await table.hvt.move(TARGET, 2);
  await caughtUp([table.hvt], 4);
  expect(await storedSteps(database, table.id)).toEqual(table.hvt.view.record.steps);
});

test("a database that refuses writes has its moves refused, and the row that it quotes is not logged", async () => {
  const { one, two, database } = await startCluster(postgres);
  const table = await duelAcross(one.api, two.api);
  await query(
    database,
    `create function refuse() returns trigger language plpgsql as $$ begin raise disk_full using message = new.step; end $$;
     create trigger refuse before insert on steps for each row when (new.number = 3) execute function refuse()`,
  );
  expect(await table.hvt.move(TARGET)).toEqual(refusal(/disk is full/));
  expect(await storedSteps(database, table.id)).toEqual(table.hvt.view.record.steps);
  await query(database, "drop trigger refuse on steps");
  await table.play(TARGET);
  const [card] = positionAt(table.hvt).hand;
  await expect.poll(() => postgres.output).toContain(card);
  await expect.poll(() => one.output).toContain('"code":"53100"');
  expect(one.output).not.toContain(card);
});

test("while Redis is gone, open tables play on and nobody new is seated; it comes back empty and is filled again", async () => {
  const cluster = await startCluster(postgres);
  const { one, two, redis, ownerOf } = cluster;
  const table = await duelAcross(one.api, two.api);
  const lobby = await one.api.create(DUEL);
  const host = await sit(one.api, lobby.id, lobby.token);
  const expectNothingLost = await load(cluster);
  await redis.stop();

  await table.play(TARGET);
  await expectNothingLost();
  expect(await call(two.api, "POST", `/api/matches/${table.id}/connect`)).toEqual(refused(503, /Redis/));
  expect([await health(one), await health(two)]).toEqual([503, 503]);
  await two.api.join({ code: lobby.code, name: "Jonah" });
  await host.until(({ seats }) => seats.length === 2);

  await redis.start();
  await healthy(one, two);
  await sit(two.api, table.id);
  await Promise.all([table.hvt, table.operators].map((each) => each.until(({ watching }) => watching === 1)));
  await expect.poll(() => ownerOf(lobby.id)).toBe(one);
  expect(one.output + two.output).not.toMatch(/unheard|crashed/);
});

test("SIGTERM exits 0 even while Redis is gone", async () => {
  const { one, two, redis } = await startCluster(postgres);
  await duelAcross(one.api, two.api);
  await redis.stop();
  expect(await one.kill("SIGTERM")).toBe(0);
});

test("a dump taken during play restores to a server on which the match goes on, with the same dice", async () => {
  const { one, two, database } = await startCluster(postgres);
  const table = await duelAcross(one.api, two.api);
  const dump = execFileSync(program("pg_dump"), ["--format=custom", `--dbname=${database}`]);
  await table.play(TARGET);
  await Promise.all([one.kill("SIGTERM"), two.kill("SIGTERM")]);

  for (const DATABASE_URL of [database, await postgres.newDatabase()]) {
    const flags = ["--clean", "--if-exists", "--single-transaction", `--dbname=${DATABASE_URL}`];
    execFileSync(program("pg_restore"), flags, { input: dump });
    const { api } = await started(new ServerProcess({ env: { DATABASE_URL } }));
    const mara = await sit(api, table.id, table.tokens.hvt);
    expect(mara.view.record.steps).toHaveLength(2);
    expect(await mara.move(TARGET)).toEqual({ ok: true });
    expect(mara.view.record.steps).toEqual(table.hvt.view.record.steps);
  }
});
