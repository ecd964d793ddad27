// Makes everything in fixtures/. Usage: npx node tests/released/make.ts BUILT_CHECKOUT_OF_fcfc215
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Postgres, program, query } from "../support/services.ts";
import { commandLines, runCommand } from "./commands.ts";
import { makeMatches, makeRecords } from "./make-matches.ts";
import { makeStorage } from "./make-storage.ts";
import { PROTOCOL_VISITS } from "./protocol-visits.ts";
import { fixture, notesOf, timeFrom, withServer } from "./stage.ts";
import { STORED_VISITS } from "./stored-visits.ts";

const START = Date.UTC(2026, 0, 15, 12);
/** Long enough for the queue's waiters to count as gone until they ask again. */
const DOWNTIME_MS = 5000;
const IDLE_BOTS = { think: () => new Promise(() => undefined) };

const checkout = resolve(process.argv[2] ?? ".");
if (!execFileSync("git", ["-C", checkout, "rev-parse", "HEAD"], { encoding: "utf8" }).startsWith("fcfc215"))
  throw new Error("Give the path of a built checkout of fcfc215.");
const { startServer } = await import(join(checkout, "apps/server/src/index.ts"));

const save = (name, value) => writeFileSync(fixture(name), `${JSON.stringify(value, null, 1)}\n`);

async function fill(options, first = () => undefined) {
  const time = timeFrom(START);
  return withServer(startServer, START, { ...options, ...IDLE_BOTS, time }, async (client) => {
    await first(client);
    return { ...(await makeMatches(client)), moment: time.now() + DOWNTIME_MS };
  });
}

async function answersTo(visits, stored, freshStore = () => ({})) {
  const answers = {};
  for (const [name, visit] of Object.entries(visits)) {
    const options = await freshStore();
    answers[name] = await withServer(startServer, stored.moment, options, (client) => notesOf(visit, client, stored));
  }
  return answers;
}

async function makeSqlite() {
  const stored = await fill({ dataDir: fixture(), webDir: join(checkout, "dist/web") }, async (client) =>
    save("browser.json", await makeStorage(client, START)),
  );
  save("sqlite-keys.json", stored);
  save("sqlite-answers.json", await answersTo({ ...STORED_VISITS, ...PROTOCOL_VISITS }, stored));
}

async function makePostgres() {
  const postgres = await new Postgres().start();
  try {
    const databaseUrl = await postgres.newDatabase();
    const stored = await fill({ databaseUrl });
    const flags = ["--no-owner", "--no-privileges", "--column-inserts", databaseUrl];
    const dump = execFileSync(program("pg_dump"), flags, { encoding: "utf8" });
    // The comments, settings and psql commands differ from one version of PostgreSQL to the next.
    const statements = dump.split("\n").filter((line) => !/^(--|\\|SET |SELECT pg_catalog|$)/.test(line));
    writeFileSync(fixture("postgres.sql"), `${statements.join("\n")}\n`);
    const restored = async () => {
      const copy = await postgres.newDatabase();
      await query(copy, readFileSync(fixture("postgres.sql"), "utf8"));
      return { databaseUrl: copy };
    };
    save("postgres-keys.json", stored);
    save("postgres-answers.json", await answersTo(STORED_VISITS, stored, restored));
  } finally {
    await postgres.dispose();
  }
}

async function makeFiles() {
  const records = await withServer(startServer, START, IDLE_BOTS, makeRecords);
  for (const [name, record] of Object.entries(records))
    writeFileSync(fixture("records", `${name}.json`), `${JSON.stringify(record)}\n`);
  const runs = Object.entries(commandLines()).map(([name, args]) => [name, runCommand(checkout, args)]);
  save("commands.json", Object.fromEntries(runs));
  save("balance.json", (await import(join(checkout, "packages/solver/src/balance-table.ts"))).BALANCE);
}

rmSync(fixture(), { recursive: true, force: true });
mkdirSync(fixture("records"), { recursive: true });
await makeSqlite();
await makePostgres();
await makeFiles();
