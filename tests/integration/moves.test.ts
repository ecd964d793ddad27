import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { DIFFICULTY_IDS, PRESETS, winnerOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { fairChance } from "@hvt/server";
import { expect, test } from "vitest";
import { HAND, ORDER, RAMPART } from "../support/script.ts";
import {
  arrange,
  call,
  caughtUp,
  deploy,
  DUEL,
  duel,
  playOut,
  positionAt,
  refusal,
  refused,
  resign,
  silent,
  serverInProcess,
  sit,
  TARGET,
  variable,
} from "../support/table.ts";

test.each(DIFFICULTY_IDS)(
  "on %s, a duel plays to its end, and the room and the record route always agree",
  async (difficulty) => {
    const { api } = await serverInProcess({ chance: (match) => fairChance({ ...match, secret: "5eed".repeat(16) }) });
    for (const options of Object.values(PRESETS)) {
      const table = await duel(api, { difficulty, options });
      const watcher = await sit(api, table.id);
      const recordOf = async (token) => ({
        ...(await api.record(table.id, token)),
        proof: undefined,
        nextCommitment: undefined,
      });
      const agree = async () => {
        await caughtUp([watcher], table.hvt.view.record.steps.length);
        expect(table.hvt.view.record).toEqual(await recordOf(table.tokens.hvt));
        expect(table.operators.view.record).toEqual(await recordOf(table.tokens.operators));
        expect(watcher.view.record).toEqual(table.operators.view.record);
      };
      await table.play(randomStep(positionAt(table.hvt), seededRandom(1)));
      await agree();
      await table.play(arrange(positionAt(table.hvt).hand.slice(2, 7)));
      await agree();
      await playOut(table, seededRandom(4));
      await agree();
      expect(winnerOf(positionAt(watcher))).not.toBeNull();
      expect(watcher.view.record).toEqual(table.hvt.view.record);
    }
  },
);

test("a bad move is refused with a reason, changes nothing and harms no other match", async () => {
  const { api } = await serverInProcess();
  const [table, other] = [await duel(api), await duel(api)];
  const watcher = await sit(api, table.id);
  await table.play(TARGET);
  const before = await api.record(table.id, table.tokens.hvt);

  for (const [who, message, reason] of [
    [table.hvt, undefined, /must be an object/],
    [table.hvt, "arrange", /must be an object/],
    [table.hvt, { at: 4 }, /step must be an object/],
    [table.hvt, { at: "4", step: arrange() }, /"at" must be/],
    [table.hvt, { at: 4, step: variable(7) }, /1 to 6, not 7/],
    [table.hvt, { at: 4, step: variable(1) }, /waiting for the gauntlet/],
    [table.hvt, { at: 4, step: { type: "roll", die: 6 } }, /cannot come now/],
    [table.hvt, { at: 4, step: arrange(ORDER.with(1, ORDER[0])) }, /twice/],
    [table.hvt, { at: 4, step: arrange(ORDER.with(1, "ambush")) }, /not in the hand/],
    [table.hvt, { at: 4, step: arrange(ORDER.with(4, null)) }, /needs a card/],
    [table.hvt, { at: 4, step: arrange(HAND) }, /takes 5/],
    [table.hvt, { at: 2, step: TARGET }, /already been made/],
    [table.hvt, { at: 5, step: arrange() }, /only at step 4/],
    [table.operators, { at: 4, step: arrange() }, /not your turn/],
    [table.operators, { at: 4, step: resign("hvt") }, /own side/],
    [table.operators, { at: 4, step: { ...resign("operators"), reason: "timeout" } }, /Only the server/],
    [watcher, { at: 4, step: arrange() }, /Spectators/],
    [watcher, { at: 4, step: resign("hvt") }, /Spectators/],
  ]) {
    expect(await who.request("move", message)).toEqual(refusal(reason));
  }
  expect(await api.record(table.id, table.tokens.hvt)).toEqual(before);
  await table.play(arrange());
  await other.play(TARGET, arrange());
});

test("a move sent twice at once, from two tabs, rolls once", async () => {
  const { api } = await serverInProcess();
  const table = await duel(api);
  await table.play(TARGET, arrange(), variable());
  const tab = await sit(api, table.id, table.tokens.operators);
  const answers = await Promise.all(
    [table.operators, table.operators, tab].map((each) => each.move(deploy(RAMPART), 6)),
  );
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  expect((await api.record(table.id)).steps.slice(6)).toEqual([deploy(RAMPART), { type: "roll", die: 6 }]);
});

test("only a step's own fields are kept", async () => {
  const { api } = await serverInProcess();
  const table = await duel(api);
  await table.play({ ...TARGET, note: "x".repeat(1000) });
  expect((await api.record(table.id)).steps[2]).toEqual(TARGET);
});

test("a player may resign on the other's turn, but not in a lobby or after the end", async () => {
  const { api } = await serverInProcess();
  const lobby = await api.create(DUEL);
  expect(await (await sit(api, lobby.id, lobby.token)).move(resign("hvt"))).toEqual(refusal(/not started/));
  const table = await duel(api);
  await table.play(resign("operators"));
  expect(winnerOf(positionAt(table.hvt))).toBe("hvt");
  expect(await table.hvt.move(resign("hvt"))).toEqual(refusal(/is over/));
});

test("an oversized message or a flood drops that connection alone, and it comes back", async () => {
  const { api } = await serverInProcess();
  const table = await duel(api);
  expect(await table.hvt.move({ ...TARGET, note: "x".repeat(5000) })).toEqual(refusal(/connection dropped/));
  await table.hvt.until();
  const flood = await Promise.all(Array.from({ length: 500 }, () => table.hvt.request("move", {})));
  expect(flood.at(-1)).toEqual(refusal(/connection dropped/));
  await table.hvt.until();
  await table.play(TARGET);
});

test("a move that the store refuses is not announced, and can be made again", async () => {
  const { api, dataDir } = await serverInProcess({ log: silent });
  const table = await duel(api);
  using database = new DatabaseSync(join(dataDir, "hvt.sqlite"));
  database.exec(
    "create trigger full before insert on steps when new.number = 3 begin select raise(abort, 'disk full'); end",
  );
  expect(await table.hvt.move(TARGET)).toEqual(refusal(/cannot reach its store/));
  expect(table.hvt.view.record.steps).toHaveLength(2);
  expect(database.prepare("select count(*) as steps from steps").get().steps).toBe(2);
  database.exec("drop trigger full");
  await table.play(TARGET);
});

test("after a conflict the room answers from what the store holds", async () => {
  const { api, dataDir } = await serverInProcess();
  const table = await duel(api);
  using database = new DatabaseSync(join(dataDir, "hvt.sqlite"));
  database.prepare("insert into steps values (?, 2, ?, 0)").run(table.id, JSON.stringify(resign("operators")));
  database.exec("update matches set revision = revision + 1");
  expect(await table.hvt.move(TARGET)).toEqual(refusal(/is over/));
  expect(table.hvt.view.record.steps.at(-1)).toEqual(resign("operators"));
});

test("while the store is away, the health check and the routes say 503", async () => {
  const { api, dataDir } = await serverInProcess({ log: silent });
  expect((await call(api, "GET", "/healthz")).status).toBe(200);
  using database = new DatabaseSync(join(dataDir, "hvt.sqlite"));
  database.exec("alter table matches rename to elsewhere");
  expect(await call(api, "POST", "/api/matches", { body: DUEL })).toEqual(refused(503, /store/));
  expect(await call(api, "GET", "/healthz")).toEqual(refused(503, /store/));
});
