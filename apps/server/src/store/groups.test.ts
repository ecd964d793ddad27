import { Kysely, sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { runCompiled } from "./compiled.ts";
import { WriteGroups } from "./groups.ts";
import { memoryDialect } from "./sqlite.ts";

async function notes() {
  const db = new Kysely({ dialect: memoryDialect() });
  onTestFinished(() => db.destroy());
  // A note that names a missing one is found out only by the commit.
  await sql`create table notes (id integer primary key, after integer references notes deferrable initially deferred)`.execute(
    db,
  );
  const groups = new WriteGroups(db);
  const transactions = new Set();
  const write = (id, { after = null, finish = () => true } = {}) =>
    groups.write(async (transaction) => {
      transactions.add(transaction);
      await transaction.insertInto("notes").values({ id, after }).execute();
      return finish();
    });
  const stored = async () => (await db.selectFrom("notes").select("id").execute()).map(({ id }) => id);
  return { db, write, stored, transactions };
}

const outcomesOf = async (writes) =>
  (await Promise.allSettled(writes)).map(({ value, reason }) => reason?.message ?? value);

test("writes that arrive together share a transaction, and each gets its own answer", async () => {
  const { write, stored, transactions } = await notes();
  expect(await Promise.all([write(1), write(2, { finish: () => false }), write(3)])).toEqual([true, false, true]);
  expect([await stored(), transactions.size]).toEqual([[1, 2, 3], 1]);
});

test("a write that fails half-way leaves nothing, and the rest of its group lands", async () => {
  const { write, stored } = await notes();
  const finish = () => Promise.reject(new Error("broken"));
  expect(await outcomesOf([write(1), write(2, { finish }), write(3)])).toEqual([true, "broken", true]);
  expect(await stored()).toEqual([1, 3]);
});

test("no write is answered before its commit: when that fails, they all do", async () => {
  const { write, stored } = await notes();
  const refusal = expect.stringMatching(/FOREIGN KEY/);
  expect(await outcomesOf([write(1), write(2, { after: 9 })])).toEqual([refusal, refusal]);
  expect(await stored()).toEqual([]);
  expect(await write(3)).toBe(true);
});

test("a compiled query runs again with new values, and refuses values that are not its parameters", async () => {
  const { db, stored } = await notes();
  const insert = (name, id, values) => runCompiled(db, name, values, () => db.insertInto("notes").values({ id }));
  await insert("note", 1, [1]);
  await insert("note", 2, [2]);
  expect(await stored()).toEqual([1, 2]);
  expect(() => insert("other", 3, [4])).toThrow(/not its parameters/);
});
