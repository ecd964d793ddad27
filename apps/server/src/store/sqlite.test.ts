import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test, vi } from "vitest";
import { prepared, queryBuilder, required } from "./query.ts";
import { SqliteDatabase } from "./sqlite.ts";
import { Store } from "./store.ts";

const db = queryBuilder();
const insert = prepared(({ id, after, text }) => db.insertInto("notes").values({ id, after, text, kind: "note" }));
const note = (id, more) => insert({ id, after: null, text: "", ...more });
const missing = required({ sql: "delete from notes where id = -1", parameters: [] });

function notes() {
  const connection = new DatabaseSync(":memory:");
  // A note that names a missing one is found out only by the commit.
  connection.exec(
    "create table notes (id integer primary key, after integer references notes deferrable initially deferred, text, kind)",
  );
  const commits = vi.fn();
  const prepare = connection.prepare.bind(connection);
  connection.prepare = (sql) => (sql === "commit" ? { run: () => commits(prepare(sql).run()) } : prepare(sql));
  const log = { error: vi.fn() };
  const store = new Store(new SqliteDatabase(connection), log);
  onTestFinished(() => store.close());
  const stored = () => Array.from(prepare("select id from notes").all(), ({ id }) => id);
  const outcomes = async (...writes) =>
    (await Promise.allSettled(writes.map((each) => store.write(each)))).map(
      ({ value, reason }) => reason?.message ?? value,
    );
  return { connection, commits, log, stored, outcomes };
}

test("writes that arrive together share a commit, and each gets its own answer", async () => {
  const { outcomes, stored, commits } = notes();
  expect(await outcomes([note(1)], [note(2), missing], [note(3)])).toEqual([true, false, true]);
  expect([stored(), commits.mock.calls.length]).toEqual([[1, 3], 1]);
});

test("a write that fails half-way leaves nothing, and the rest of its group lands", async () => {
  const { outcomes, stored } = notes();
  expect(await outcomes([note(1)], [note(2), note(1)], [note(3)])).toEqual([true, "store-unreachable", true]);
  expect(stored()).toEqual([1, 3]);
});

test("no write is answered before its commit: when that fails, they all do", async () => {
  const { outcomes, stored } = notes();
  expect(await outcomes([note(1)], [note(2, { after: 9 })])).toEqual(["store-unreachable", "store-unreachable"]);
  expect([stored(), await outcomes([note(3)])]).toEqual([[], [true]]);
});

test("a full disk is named, in the refusal and in the log", async () => {
  const { connection, outcomes, log } = notes();
  connection.exec("pragma max_page_count = 4");
  expect(await outcomes([note(1, { text: "x".repeat(100_000) })])).toEqual(["store-full"]);
  expect(log.error.mock.calls).toMatchObject([[{ err: { errstr: "database or disk is full" } }, "the disk is full"]]);
});

test("a prepared query takes new values by name, and keeps its constants", () => {
  expect(insert({ text: "\0id", after: 7, id: 8 }).parameters).toEqual([8, 7, "\0id", "note"]);
});
