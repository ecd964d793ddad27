import { deepEqual, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { Api, MatchConnection } from "@hvt/client";
import { actorOf, fold, PRESETS } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { Client } from "pg";
import { query } from "../../support/services.ts";
import { dataFolder, start, startPostgres } from "./contenders.ts";
import { ms, printAims, printTable, seconds } from "./figures.ts";
import { cpuDuring } from "./measure.ts";
import { cookieOf, handleOf, populate, SAMPLED } from "./population.ts";

/** `BENCH_SCALE=0.1` tries it at a tenth of the size. */
const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const SIZE = { players: 100_000 * SCALE, matches: 1_000_000 * SCALE };
const AIM_MS = 20;
const WARM_UP_REQUESTS = 30;
const MS_A_TICK = 10;
const FILLED = "'players', 'matches', 'seats', 'steps', 'results'";

/** Each is asked for once by every sampled player in turn, and checked. */
const PAGES = {
  "A profile": [(n) => [`/profiles/${handleOf(n)}`, n], ({ history }) => history.length > 0],
  "The heavy player's profile": [(n) => [`/profiles/${handleOf(0)}`, n], ({ history }) => history.length === 100],
  "A page of history": [(n) => ["/me/matches", n], ({ matches }) => matches.length > 0],
  "A page of the heavy player's history": [
    (n) => [`/me/matches?before=${Date.now() - n * 3 * 86_400_000}-${"0".repeat(32)}`, 0],
    ({ matches }) => matches.length === 20,
  ],
  "The leaderboard, with one's own place": [(n) => ["/leaderboard", n], ({ leaders }) => leaders.length === 100],
};

async function newPlayer(url, name) {
  const headers = { "content-type": "application/json" };
  const enrolled = await fetch(`${url}/api/players`, { method: "POST", headers, body: JSON.stringify({ name }) });
  const cookie = enrolled.headers.getSetCookie()[0].split(";")[0];
  return new Api(url, (address, request) => (request.headers.set("cookie", cookie), fetch(address, request)));
}

async function playLeg(api, id, tokens, random) {
  const seats = tokens.map((token) => new MatchConnection(api, { id, token }));
  for (let length = 1; ;) {
    const views = await Promise.all(seats.map((seat) => seat.until(({ record }) => record.steps.length >= length)));
    const mover = views.findIndex(({ viewer, record }) => viewer === actorOf(fold(record).position));
    if (mover < 0) break;
    ok((await seats[mover].move(randomStep(fold(views[mover].record).position, random))).ok);
    length = seats[mover].view.record.steps.length;
  }
  await Promise.all(seats.map((seat) => seat.close()));
}

/** Plays one rated series on a real server, and gives the ids of its legs. */
async function playSeries(options) {
  await using server = await start("durable", options);
  const [mara, jonah] = [await newPlayer(server.url, "Mara"), await newPlayer(server.url, "Jonah")];
  const series = { mode: "duel", difficulty: "medium", options: PRESETS.versus, legs: 2, rated: true };
  const { id, code, token } = await mara.create({ ...series, name: "Mara", side: "hvt" });
  const [tokens, random] = [[token, (await jonah.join({ code, name: "Jonah" })).token], seededRandom(1)];
  await playLeg(mara, id, tokens, random);
  await mara.rematch(id, tokens[0]);
  const { next } = await mara.rematch(id, tokens[1]);
  await playLeg(mara, next, tokens, random);
  while ((await mara.ratings(next)).work === "waiting") await sleep(100);
  return [id, next];
}

/** Indexes are built afterwards, which is far quicker. */
async function fill(db, legs) {
  const indexes = await db.indexes();
  for (const { name } of indexes) await db.run(`drop index ${name}`);
  await populate(db, SIZE, ...legs);
  for (const { sql } of indexes) await db.run(sql);
  const [counts] = await db.rows(
    "select cast((select count(*) from players) as integer) as players, cast(count(*) as integer) as matches from matches",
  );
  deepEqual({ ...counts }, { players: SIZE.players + 2, matches: SIZE.matches + 2 });
}

async function fillSqlite(dataDir) {
  const legs = await playSeries({ dataDir });
  using file = new DatabaseSync(join(dataDir, "hvt.sqlite"), { enableForeignKeyConstraints: false });
  file.exec("pragma journal_mode = OFF; pragma synchronous = OFF; pragma cache_size = -400000");
  const rows = (sql) => file.prepare(sql).all();
  const db = {
    rows,
    run: (sql) => file.exec(sql),
    columnsOf: (table) => rows(`select name from pragma_table_info('${table}')`).map(({ name }) => name),
    indexes: () =>
      rows(`select name, sql from sqlite_schema where type = 'index' and tbl_name in (${FILLED}) and sql <> ''`),
  };
  await fill(db, legs);
}

async function fillPostgres(databaseUrl) {
  const legs = await playSeries({ databaseUrl });
  const client = new Client(databaseUrl);
  await client.connect();
  const rows = async (sql) => (await client.query(sql)).rows;
  // A replica checks no references.
  await rows("set session_replication_role = replica; set maintenance_work_mem = '400MB'; set jit = off");
  const db = {
    rows,
    run: rows,
    columnsOf: async (table) => (await client.query(`select * from ${table} limit 0`)).fields.map(({ name }) => name),
    indexes: () =>
      rows(`select indexname as name, indexdef as sql from pg_indexes
        where tablename in (${FILLED}) and indexname not in (select conname from pg_constraint)`),
  };
  await fill(db, legs);
  // Autovacuum would have done this, had the rows come in over a year.
  await rows("vacuum analyze players, matches, seats, steps, results");
  await rows("checkpoint");
  await client.end();
}

/** The CPU that all of PostgreSQL's processes have used, those that have ended included. It needs Linux. */
async function postgresCpuMs(database) {
  const running = await query(database.url(), "select pid from pg_stat_activity where pid <> pg_backend_pid()");
  const ticksOf = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 15);
  const ticks = [database.child.pid, ...running.map(({ pid }) => pid)].flatMap(ticksOf);
  return MS_A_TICK * ticks.reduce((sum, each) => sum + Number(each), 0);
}

async function measure(options, databaseCpuMs = () => 0) {
  await using server = await start("durable", options);
  const figures = [];
  for (const [name, [request, isWhole]] of Object.entries(PAGES)) {
    async function ask(count) {
      for (let n = 0; n < count; n++) {
        const [path, viewer] = request(n);
        const response = await fetch(`${server.url}/api${path}`, { headers: { cookie: cookieOf(viewer) } });
        ok(response.ok && isWhole(await response.json()), `${path} did not answer in full.`);
      }
    }
    await ask(WARM_UP_REQUESTS);
    const before = await databaseCpuMs();
    const { cpuMs } = await cpuDuring(server, () => ask(SAMPLED));
    figures.push({ name, server: cpuMs / SAMPLED, database: ((await databaseCpuMs()) - before) / SAMPLED });
  }
  return figures;
}

async function onSqlite() {
  using folder = dataFolder();
  await fillSqlite(folder.path);
  return await measure({ dataDir: folder.path });
}

async function onPostgres() {
  await using running = await startPostgres();
  const databaseUrl = await running.database.newDatabase();
  await fillPostgres(databaseUrl);
  return await measure({ databaseUrl }, () => postgresCpuMs(running.database));
}

export async function scale() {
  const began = performance.now();
  const [sqlite, postgres] = [await onSqlite(), await onPostgres()];
  const size = `${SIZE.players} players and ${SIZE.matches} matches`;
  printTable(
    `CPU for one request, with ${size} stored. This part took ${seconds(performance.now() - began)}`,
    sqlite.map(({ name, server }, index) => ({
      Request: name,
      SQLite: ms(server),
      "PostgreSQL: the game server": ms(postgres[index].server),
      "PostgreSQL: the database": ms(postgres[index].database),
    })),
  );
  const dearest = (figures) => Math.max(...figures.map(({ server, database }) => server + database));
  printAims("The aim at this scale", [
    { name: "The dearest request, on SQLite", value: dearest(sqlite), most: AIM_MS, format: ms },
    { name: "The dearest request, on PostgreSQL", value: dearest(postgres), most: AIM_MS, format: ms },
  ]);
}
