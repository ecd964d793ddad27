import { actorOf, cut, parseRecord, PRESETS, winnerOf } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { assess, quickMove } from "@hvt/solver";
import { expect, test } from "vitest";
import { guest } from "../support/players.ts";
import { BREACH, RAMPART } from "../support/script.ts";
import { playLeg } from "../support/series.ts";
import { arrange, call, deploy, DUEL, duel, positionAt, refusal, refused, resign } from "../support/table.ts";
import { serverInProcess, sit, TARGET, variable } from "../support/table.ts";
import { DAY, handWoundTime, MINUTE, SECOND } from "../support/time.ts";

const SLOW = { daysPerMove: 3 };
const random = seededRandom(1);
const lastStep = async (api, id) => (await api.record(id)).steps.at(-1);
const timeout = (side) => ({ type: "forfeit", side, reason: "timeout" });

async function site(options = {}) {
  const [time, asked] = [options.time ?? handWoundTime(), []];
  const think = async (record, strength) => (asked.push(strength), quickMove(record, random));
  return { time, asked, ...(await serverInProcess({ time, think, ...options })) };
}

test.each([
  [{ daysPerMove: 2 }, /daysPerMove/],
  [{ daysPerMove: 1, clock: 60 }, /either a clock or days/],
  [{ daysPerMove: 1, mode: "coop" }, /Only a duel/],
  [{ daysPerMove: 1, mode: "solo" }, /Only a duel/],
])("%j is refused", async (settings, reason) => {
  const { api } = await site();
  expect(await call(api, "POST", "/api/matches", { body: { ...DUEL, ...settings } })).toEqual(refused(400, reason));
});

test("the days run from the deal with nobody connected, and afresh from each move", async () => {
  const { api, time } = await site();
  const { id, code } = await api.create({ ...DUEL, daysPerMove: 1 });
  expect(await api.invite(code)).toMatchObject({ daysPerMove: 1, clock: null });
  await time.pass(2 * DAY);
  await api.join({ code, name: "Jonah" });
  await time.pass(DAY - MINUTE);
  expect(await api.record(id)).toMatchObject({ daysPerMove: 1, untilDeadline: MINUTE + 3 * SECOND });
  await time.pass(2 * MINUTE);
  expect(await lastStep(api, id)).toEqual(timeout("hvt"));

  const table = await duel(api, { daysPerMove: 7 });
  await time.pass(6 * DAY);
  await table.play(TARGET, arrange(), variable());
  expect(table.operators.view).toMatchObject({ daysPerMove: 7, untilDeadline: 7 * DAY, clock: null });
  await time.pass(7 * DAY - SECOND);
  expect(await lastStep(api, table.id)).toEqual(variable());
  await time.pass(SECOND);
  expect(await lastStep(api, table.id)).toEqual(timeout("operators"));
});

test("a leg needs two hand-overs: the bot picks and shoots, never drafts, and is not carried over or credited", async () => {
  const first = await site();
  const { time, dataDir } = first;
  const { id, tokens, ...table } = await duel(first.api, { ...SLOW, legs: 2, options: PRESETS.tactical });
  expect(await table.operators.request("delegate", { on: true })).toEqual(refusal(/Only the HVT player/));
  expect(await table.hvt.request("delegate", { on: true })).toEqual({ ok: true });
  await table.operators.until(({ seats }) => seats[0].delegates);
  await time.pass(MINUTE);
  await table.play(TARGET);
  await time.pass(MINUTE);
  await table.play(arrange());
  for (const seat of [table.hvt, table.operators]) seat.close();
  await first.close();

  const { api, asked } = await site({ time, dataDir });
  await time.pass(MINUTE);
  expect(await lastStep(api, id)).toMatchObject({ type: "variable" });
  const operators = await sit(api, id, tokens.operators);
  while (!winnerOf(positionAt(operators))) {
    const at = operators.view.record.steps.length;
    if (actorOf(positionAt(operators)) === "hvt") await time.pass(10 * SECOND);
    else expect(await operators.move(quickMove(operators.view.record, random))).toEqual({ ok: true });
    await operators.until(({ record }) => record.steps.length > at);
  }
  const record = await api.record(id);
  const bots = record.steps.flatMap(({ type }, index) => (type === "variable" || type === "aim" ? index : []));
  expect([record.delegated, operators.view.record.delegated, new Set(asked)]).toEqual([bots, bots, new Set([3])]);
  expect(cut(record, bots[1]).delegated).toEqual([bots[0]]);
  const own = assess(parseRecord(record).value).decisions.filter(({ side }) => side === "hvt");
  expect(own.map(({ kind }) => kind)).toEqual(["target", "arrange"]);

  await time.pass(MINUTE);
  const { view } = await sit(api, (await api.record(id)).next, tokens.operators);
  expect(view).toMatchObject({ ...SLOW, viewer: "hvt", seats: [{ delegates: false }, { delegates: false }] });
  expect(view.record.delegated).toBeUndefined();
});

test("moves that are taken back while the bot thinks stay the player's", async () => {
  const thought = Promise.withResolvers();
  const { api, time } = await site({ think: () => thought.promise });
  const table = await duel(api, SLOW);
  await table.play(TARGET, arrange());
  await table.hvt.request("delegate", { on: true });
  await time.pass(2 * SECOND);
  expect(await table.hvt.request("delegate", { on: false })).toEqual({ ok: true });
  thought.resolve(variable(6));
  await time.pass(DAY);
  await table.play(variable(1), deploy(RAMPART));
  expect((await api.record(table.id)).delegated).toBeUndefined();
});

test("a rated series cannot be left to the bot", async () => {
  const { api } = await site();
  const settings = { ...DUEL, ...SLOW, legs: 2, rated: true, options: PRESETS.versus, opponent: "bot" };
  const { id, token } = await (await guest(api, "Mara")).api.create(settings);
  expect(await (await sit(api, id, token)).request("delegate", { on: true })).toEqual(refusal(/rated/));
});

test("a second leg's days run from its deal", async () => {
  const { api, time } = await site();
  const table = await duel(api, { ...SLOW, legs: 2 });
  await playLeg({ hvt: table.hvt, operators: table.operators }, BREACH);
  await time.pass(3 * DAY + 2 * MINUTE);
  expect(await api.series(table.id)).toMatchObject({ over: true, winner: 0, decidedBy: "forfeit" });
});

test("an offer that stands waits a move's days for its answer, and the rematch is slow too", async () => {
  const { api, time } = await site();
  async function offered(settings, stands) {
    const table = await duel(api, settings);
    await table.play(resign("hvt"));
    table.hvt.close();
    await table.operators.until(({ seats }) => !seats[0].connected);
    await api.rematch(table.id, table.tokens.hvt, undefined, stands);
    return table;
  }
  const tables = [await offered(SLOW, true), await offered(SLOW, true), await offered(SLOW), await offered({}, true)];
  const standing = () => Promise.all(tables.map(async ({ id }) => "offers" in (await api.record(id))));
  await time.pass(3 * DAY - MINUTE);
  expect(await standing()).toEqual([true, true, false, false]);
  const { next } = await api.rematch(tables[0].id, tables[0].tokens.operators);
  expect(await api.record(next)).toMatchObject(SLOW);
  await time.pass(MINUTE);
  expect(await standing()).toEqual([false, false, false, false]);
  await expect(api.callOff(next, tables[0].tokens.operators)).rejects.toMatchObject({ kind: "cannot-call-off" });
});
