import { open } from "node:fs/promises";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { dataFolder, start } from "./contenders.ts";
import { seededDuel } from "./duels.ts";
import { ms, percentile, printAims, printTable, seconds } from "./figures.ts";
import { playDuels } from "./table.ts";

const OLD_MATCHES = 20_000;
const DAY_MS = 86_400_000;
const KEEP_DAYS = 1;
const AGE_MS = 2 * KEEP_DAYS * DAY_MS;
const PLAY_MS = { least: 3000, most: 15_000 };
const DELAY_AIM_MS = 50;

const databaseIn = (dataDir, options = {}) => new DatabaseSync(join(dataDir, "hvt.sqlite"), options);

/** Copies the rows of the one match in the database, so that there are this many, all too old to keep. */
function cloneMatch(dataDir, count) {
  using db = databaseIn(dataDir);
  const { id } = db.prepare("select id from matches").get();
  // The ids are sorted, which makes the copying quick, and their ages are shuffled, so that deleting them is not.
  db.exec(`pragma journal_mode = OFF; pragma synchronous = OFF; begin;
    update matches set created_at = created_at - ${AGE_MS}, moved_at = moved_at - ${AGE_MS};
    create temp table clones as
      with recursive numbers (n) as (select 2 union all select n + 1 from numbers where n < ${count})
      select lower(hex(randomblob(16))) as clone from numbers order by clone`);
  const copy = (table, key, changes) => {
    const columns = db.prepare("select name from pragma_table_info(?)").all(table);
    const values = columns.map(({ name }) => (name === key ? "clone" : (changes?.[name] ?? `"${name}"`)));
    db.prepare(`insert into ${table} select ${values.join()} from clones cross join ${table} where ${key} = ?`).run(id);
  };
  copy("matches", "id", {
    first_id: "clone",
    code: "null",
    commitment: "clone || clone",
    moved_at: `moved_at - abs(random() % ${DAY_MS})`,
  });
  const parts = db.prepare(`select name from sqlite_schema as tables
    where exists (select 1 from pragma_foreign_key_list(tables.name) where "from" = 'match_id')`);
  for (const { name } of parts.all()) copy(name, "match_id");
  db.exec("commit");
}

async function fillWithOldMatches(dataDir) {
  {
    await using server = await start("durable", { dataDir });
    await playDuels(server, [seededDuel(0)], 1);
  }
  cloneMatch(dataDir, OLD_MATCHES);
  // Or else the server's first flush would write out all that the copying left in memory.
  await using file = await open(join(dataDir, "hvt.sqlite"), "r+");
  await file.sync();
}

/** Starts a server, and plays one duel after another on it until its old matches are gone. */
async function playThroughSweep(dataDir, oldMatches) {
  await using server = await start("durable", { dataDir, keepDays: KEEP_DAYS });
  const began = performance.now();
  await fetch(`${server.url}/healthz`);
  const startUpMs = server.startUpMs + performance.now() - began;

  using db = databaseIn(dataDir, { readOnly: true });
  const old = db.prepare("select count(*) as count from matches where status <> 'playing' and moved_at < ?");
  const left = () => old.get(Date.now() - KEEP_DAYS * DAY_MS).count;
  const playedMs = () => performance.now() - began;
  const delays = [];
  for (let duel = 1; playedMs() < PLAY_MS.least || (playedMs() < PLAY_MS.most && left() > 0); duel++) {
    delays.push(...(await playDuels(server, [seededDuel(duel)], 1)).map(({ opponent }) => opponent));
  }
  const worst = percentile(delays, 1);
  const row = {
    "Old matches": oldMatches,
    "Start-up": ms(startUpMs),
    Played: `${delays.length} moves in ${seconds(playedMs())}`,
    Deleted: oldMatches - left(),
    "Median latency": ms(percentile(delays, 0.5)),
    p99: ms(percentile(delays, 0.99)),
    Worst: ms(worst),
  };
  return { row, worst };
}

export async function sweep() {
  using empty = dataFolder();
  using full = dataFolder();
  await fillWithOldMatches(full.path);
  const runs = [await playThroughSweep(empty.path, 0), await playThroughSweep(full.path, OLD_MATCHES)];
  printTable(
    "Starting, and playing one duel at a time, while old matches are deleted",
    runs.map(({ row }) => row),
  );
  printAims("The sweep's aim", [
    { name: "The slowest move during the sweep", value: runs[1].worst, most: DELAY_AIM_MS, format: ms },
  ]);
}
