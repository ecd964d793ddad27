import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { choicesOf, fold, PRESETS, verify } from "@hvt/rules";
import { fairChance } from "@hvt/server";
import { assess, botMove } from "@hvt/solver";
import { lineText, tell } from "@hvt/text";
import { expect, test } from "vitest";
import {
  beginRun,
  giveUp,
  plainBot,
  player,
  playRun,
  resignedRun,
  setGauntlet,
  visitor,
  withGauntlets,
} from "../support/gauntlets.ts";
import { PASSWORD, registered, serverForPlayers } from "../support/players.ts";
import { hvt } from "../support/process.ts";
import { HAND, ORDER, TEAM } from "../support/script.ts";
import { arrange, call, refused, resign, variable } from "../support/table.ts";
import { DAY, handWoundTime, MINUTE, SECOND } from "../support/time.ts";

const first = (record) => choicesOf(fold(record).position, "operators")[0];
const best = (record) => botMove(record, 3, () => 0);
const namesOn = async ({ gauntlets }, id) => (await gauntlets.read(id)).runs.map(({ name }) => name);

/** Jobs wait for a round in which the solver is at work, so the time is wound on until they have had their turn. */
const afterJobs = (time, read) => expect.poll(async () => (await time.pass(SECOND), read()));

async function site(options) {
  const time = handWoundTime();
  const server = await serverForPlayers({ time, think: plainBot(), ...options });
  const [mara, jonah, ana] = await Promise.all(["Mara", "Jonah", "Ana"].map((name) => player(server.api, name)));
  return { ...server, time, mara, jonah, ana, stranger: visitor(server.api) };
}

test("the server deals a gauntlet once, however often it is asked, and only to its builder", async () => {
  const { mara, jonah, stranger } = await site({ chance: fairChance });
  const order = { name: "Mara", key: "a".repeat(32) };
  const [begun, twin] = await Promise.all([mara.gauntlets.begin(order), mara.gauntlets.begin(order)]);
  const { id, record } = begun;
  expect(twin).toEqual(begun);
  expect(fold(record).position).toMatchObject({ difficulty: "medium", options: PRESETS.versus });
  expect((await jonah.gauntlets.begin(order)).id).not.toBe(id);

  const [target, other] = choicesOf(fold(record).position, "hvt");
  const choose = (at, step) => mara.send("POST", `/api/gauntlets/${id}/setup`, { at, step });
  expect(await choose(3, { type: "draw", cards: HAND })).toEqual(refused(409, /target and the five cards/));
  expect(await choose(9, target)).toMatchObject({ status: 409, body: { kind: "move-ahead" } });
  const [drawn, again] = await Promise.all([choose(3, target), choose(3, target)]);
  expect(again).toEqual(drawn);
  expect(await mara.gauntlets.setup(id)).toEqual(drawn.body);
  expect(await choose(3, other)).toMatchObject({ status: 409, body: { kind: "already-decided" } });

  expect(await jonah.send("GET", `/api/gauntlets/${id}`)).toEqual(refused(404, /no such gauntlet/));
  expect(await jonah.send("POST", `/api/gauntlets/${id}/runs`, { name: "" })).toEqual(refused(404, /no such gauntlet/));
  const cards = drawn.body.record.steps[4].cards.slice(3);
  for (const wrong of [[null, ...cards.slice(1)], cards.slice(1)])
    expect((await choose(5, arrange(wrong))).status).toBe(400);
  expect((await choose(5, arrange(cards))).status).toBe(200);
  for (const step of [variable(), resign("hvt"), target]) expect((await choose(6, step)).status).toBeGreaterThan(399);

  expect(await jonah.send("GET", `/api/gauntlets/${id}/setup`)).toEqual(refused(403, /builder/));
  expect(await mara.gauntlets.read(id)).toMatchObject({ own: true, cards });
  expect(await stranger.gauntlets.read(id)).toMatchObject({ builder: "Mara", target: target.card, cards: null });
  expect((await mara.gauntlets.own()).gauntlets).toMatchObject([{ id, target: target.card, count: 0 }]);
});

test("a player may begin only so many gauntlets a day, and those left unset are swept", async () => {
  const { mara, jonah, time } = await site({ limits: { gauntletsPerPlayer: 12 } });
  const kept = await setGauntlet(mara);
  for (let count = 1; count < 12; count++) await mara.gauntlets.begin({ name: "" });
  expect(await mara.send("POST", "/api/gauntlets", { name: "" })).toEqual(refused(429, /12 gauntlets/));
  await setGauntlet(jonah);
  const page = await mara.gauntlets.own();
  expect([page, await mara.gauntlets.own(page.next)].map(({ gauntlets }) => gauntlets.length)).toEqual([10, 2]);

  await time.pass(8 * DAY);
  expect((await mara.gauntlets.own()).gauntlets).toMatchObject([{ id: kept }]);
  await setGauntlet(mara);
});

test("a player gets one run, with dice of their own, and a new token whenever they ask", async () => {
  const { api, mara, jonah, stranger, time } = await site({ chance: fairChance });
  const id = await setGauntlet(mara, { difficulty: "hard" });
  expect(await stranger.send("POST", `/api/gauntlets/${id}/runs`, { name: "X" })).toMatchObject({ status: 401 });

  const pledge = { commitment: await api.commitment(), seed: "0a" };
  const [run, twin] = await Promise.all([beginRun(jonah, id, pledge), beginRun(jonah, id, pledge)]);
  expect(twin.id).toBe(run.id);
  expect(twin.token).not.toBe(run.token);
  expect(run.table.view).toMatchObject({ aids: false, rated: false, partOf: { id }, seats: [{}, { bot: 3 }] });
  expect((await api.list()).matches).toEqual([]);
  await playRun(run, time, first);
  expect(verify(await api.record(run.id, run.token), { seat: 0, ...pledge })).toMatchObject({ value: { carried: 6 } });
  const log = tell(await api.record(run.id, run.token)).map(lineText);
  expect(log).toContain("The builder locks in the gauntlet.");
  expect(log.filter((line) => /picks/.test(line)).slice(0, 2)).toEqual([
    expect.stringMatching(/^The builder picks/),
    expect.stringMatching(/^Elite bot picks/),
  ]);
  expect(await call(api, "POST", `/api/matches/${run.id}/rematch`, { token: run.token, body: {} })).toEqual(
    refused(409, /no rematch/),
  );

  const later = [];
  for (let count = 0; count < 110; count++) later.push(await jonah.gauntlets.run(id, { name: "J", seed: "0b" }));
  expect(new Set(later.map(({ token }) => token)).size).toBe(110);
  expect(later.at(-1)).toMatchObject({ id: run.id, seat: 0, seedUnused: true });
  await api.ticket(run.id, later.at(-2).token);
  expect((await jonah.account.history()).matches).toMatchObject([{ record: { partOf: { kind: "gauntlet", id } } }]);
  expect((await jonah.api.profile()).recent).toEqual([]);
});

test("a run answers only to its own token, the builder and finishers, until the gauntlet closes", async () => {
  const { api, mara, jonah, ana, stranger, time } = await site();
  const id = await setGauntlet(mara, { order: ORDER });
  const done = await resignedRun(jonah, id);
  await time.pass(3 * DAY);
  const going = await beginRun(ana, id);
  const { commitment } = (await api.record(done.id, done.token)).proof;
  const answers = async ({ send }, run, token) => {
    const headers = token && { authorization: `Bearer ${token}` };
    const ask = (method, rest) => send(method, `/api/matches/${run.id}/${rest}`, undefined, headers);
    return [await ask("GET", "record"), await ask("POST", "connect"), await ask("GET", "ratings")].map(
      ({ status }) => status,
    );
  };
  const [open, shut] = [Array(3).fill(200), Array(3).fill(403)];

  expect(await answers(stranger, done)).toEqual(shut);
  await expect(api.record(done.id)).rejects.toMatchObject({ kind: "run-hidden", partOf: { kind: "gauntlet", id } });
  expect(await answers(ana, done)).toEqual(shut);
  expect(await answers(ana, done, going.token)).toEqual(shut);
  expect(await answers(ana, going)).toEqual(shut);
  expect(await answers(stranger, going, going.token)).toEqual(open);
  expect(await answers(mara, done)).toEqual(open);
  expect(await answers(jonah, going)).toEqual(open);
  expect((await ana.send("GET", `/api/matches/by-commitment/${commitment}`)).status).toBe(404);
  expect((await ana.gauntlets.read(id)).runs).toEqual([{ place: 1, name: "Jonah", handle: null }]);
  expect(await jonah.gauntlets.read(id)).toMatchObject({ cards: ORDER, team: TEAM, runs: [{ id: done.id }] });

  await time.pass(4 * DAY);
  expect(await answers(stranger, done)).toEqual(open);
  expect((await stranger.send("GET", `/api/matches/by-commitment/${commitment}`)).body).toEqual({ id: done.id });
  expect(await stranger.gauntlets.read(id)).toMatchObject({ cards: ORDER, runs: [{ id: done.id }] });
  const late = await player(api, "Late");
  expect(await late.send("POST", `/api/gauntlets/${id}/runs`, { name: "" })).toEqual(refused(409, /has closed/));
  expect((await ana.gauntlets.read(id)).yours).toMatchObject({ result: null, onBoard: false });
  await giveUp(await beginRun(ana, id));
  expect((await ana.gauntlets.read(id)).yours).toMatchObject({ id: going.id, result: { ending: "resign" } });
  expect(await namesOn(ana, id)).toEqual(["Jonah"]);
});

test("a mission that is finished after midnight is off the board, and keeps the streak", async () => {
  const { mara, time } = await site();
  const { id, date } = await mara.gauntlets.daily();
  await time.pass(DAY - MINUTE);
  const run = await beginRun(mara, id);
  await time.pass(MINUTE);
  await giveUp(run);
  expect(await mara.gauntlets.read(id)).toMatchObject({ count: 0, yours: { onBoard: false, place: null } });
  expect((await mara.gauntlets.days()).streak).toBe(1);
  expect(await mara.gauntlets.label(id)).toEqual({ builder: null, date });
});

test("the board goes by accuracy, with none last, then by the ladder, and leaves off the builder", async () => {
  const { api, mara, jonah, ana, time } = await site();
  const id = await setGauntlet(mara, { order: ORDER, options: PRESETS.standard });
  const quitter = await player(api, "Quitter");
  await resignedRun(mara, id);
  await resignedRun(jonah, id);
  const halfway = await beginRun(quitter, id);
  await playRun(halfway, time, best, 3);
  await giveUp(halfway);
  const flawless = await beginRun(ana, id);
  await playRun(flawless, time, best);

  const board = async () => (await time.pass(5000), (await mara.gauntlets.read(id)).runs);
  await expect.poll(async () => (await board()).filter(({ result }) => result.assessed).length).toBe(3);
  const runs = await board();
  expect(runs.map(({ name }) => name)).toEqual(["Ana", "Quitter", "Jonah"]);
  for (const { id: run, result } of runs)
    expect(result.accuracy).toBe(assess(await mara.api.record(run)).sides.operators.accuracy);
  expect(runs.map(({ result }) => result.encounters.length)).toEqual([5, 3, 0]);
  expect(runs[0].result).toMatchObject({ ending: "target-down", encounters: Array(5).fill({ die: 6 }) });
  expect(runs[1].result.accuracy).toBeLessThan(0.5);
  expect((await quitter.gauntlets.read(id)).yours).toMatchObject({ onBoard: true, place: 2 });
  expect((await mara.gauntlets.read(id)).yours).toMatchObject({ onBoard: false, place: null });
});

test("a long board comes in pages, and a runner's place is known on any of them", async () => {
  const { mara, jonah, dataDir } = await site();
  const id = await setGauntlet(mara);
  await resignedRun(jonah, id);
  await jonah.gauntlets.read(id);
  using db = new DatabaseSync(join(dataDir, "hvt.sqlite"), { timeout: 5000 });
  db.exec(`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 150)
      insert into players (id, name, created_at) select 'p' || n, 'P' || n, n from numbers;
    insert into runs select players.id, gauntlet_id, players.id, players.name, day, 1, 0, 0, result, created_at / 1000.0, 0
      from players, runs where players.id like 'p%'`);
  const [top, rest] = [await jonah.gauntlets.read(id), await jonah.gauntlets.read(id, 100)];
  expect(top).toMatchObject({ count: 151, next: 100, yours: { place: 151 } });
  expect([...top.runs, ...rest.runs].map(({ place, name }) => `${place} ${name}`)).toEqual([
    ...Array.from({ length: 150 }, (_, index) => `${index + 1} P${index + 1}`),
    "151 Jonah",
  ]);
  expect(rest.next).toBeNull();
  expect((await jonah.send("GET", `/api/gauntlets/${id}?from=-1`)).status).toBe(400);
});

test("a guest who signs in keeps the run that finished first, and no place on their own board", async () => {
  const { api, mara, jonah, time } = await site();
  const account = { ...withGauntlets(await registered(api, "Kim")), name: "Kim" };
  const [maras, kims, jonahs] = [await setGauntlet(mara), await setGauntlet(account), await setGauntlet(jonah)];
  const unfinished = await beginRun(account, maras);
  const finished = await resignedRun(jonah, maras);
  await resignedRun(jonah, kims);
  await resignedRun(account, jonahs);
  await time.pass(1);

  await jonah.account.signIn({ handle: "Kim", password: PASSWORD });
  await afterJobs(time, async () => (await account.gauntlets.own()).gauntlets.length).toBe(2);
  await giveUp(unfinished);
  await time.pass(MINUTE);
  expect((await account.gauntlets.run(maras, { name: "" })).id).toBe(finished.id);
  await afterJobs(time, () => Promise.all([maras, kims, jonahs].map((id) => namesOn(mara, id)))).toEqual([
    ["Kim"],
    [],
    [],
  ]);
});

test("a board follows a player who is renamed, banned or deleted", async () => {
  const { api, mara, jonah, ana, time, dataDir } = await site();
  const id = await setGauntlet(mara);
  await resignedRun({ ...withGauntlets(await registered(api, "Rude")), name: "Rude" }, id);
  for (const runner of [jonah, ana]) await time.pass(1).then(() => resignedRun(runner, id));
  await afterJobs(time, () => namesOn(mara, id)).toEqual(["Rude", "Jonah", "Ana"]);
  expect((await ana.account.data()).runs).toMatchObject([{ gauntlet: id, result: { ending: "resign" } }]);

  expect(hvt(["admin", "rename", "Rude", "Polite", "--data", dataDir]).status).toBe(0);
  expect(hvt(["admin", "ban", jonah.id, "--data", dataDir]).status).toBe(0);
  await ana.account.delete();
  await mara.account.delete();
  await afterJobs(time, () => visitor(api).gauntlets.read(id)).toMatchObject({
    builder: "Deleted player",
    count: 1,
    runs: [{ name: "Polite", handle: "Polite" }],
  });
});

test("a block stops a new run, whichever of builder and runner made it, but not one under way", async () => {
  const { mara, jonah, ana } = await site();
  const [maras, jonahs] = [await setGauntlet(mara), await setGauntlet(jonah)];
  const going = await beginRun(ana, maras);
  for (const { id } of [jonah, ana]) await mara.account.setBlocked(id, true);
  for (const [{ send }, id] of [
    [jonah, maras],
    [mara, jonahs],
  ])
    expect(await send("POST", `/api/gauntlets/${id}/runs`, { name: "" })).toEqual(refused(403, /blocked/));
  expect((await ana.gauntlets.run(maras, { name: "" })).id).toBe(going.id);
});

test("there is one mission a day, never one ahead, and past ones are played off the board", async () => {
  const { mara, jonah, stranger, time } = await site();
  const [today, twin] = await Promise.all([stranger.gauntlets.daily(), mara.gauntlets.daily("2060-01-01")]);
  expect([today.date, twin]).toEqual(["2060-01-01", today]);
  expect(await mara.gauntlets.read(today.id)).toMatchObject({ builder: null, difficulty: "medium", cards: null });
  expect((await mara.gauntlets.read(today.id)).options).toEqual(PRESETS.versus);
  for (const date of ["2060-01-02", "2059-12-01", "2059-12-32", "2059-12-5", "soon", "%00"])
    expect(await mara.send("GET", `/api/daily/${date}`)).toEqual(refused(404, /no mission/));

  await resignedRun(mara, today.id);
  await time.pass(DAY - MINUTE);
  expect(await mara.gauntlets.days()).toMatchObject({ streak: 1, count: 1, untilNext: MINUTE });
  await time.pass(MINUTE);
  const next = await mara.gauntlets.daily();
  expect([next.date, next.id === today.id]).toEqual(["2060-01-02", false]);

  for (const date of ["2060-01-01", "2059-12-03"]) {
    const { id } = await jonah.gauntlets.daily(date);
    await resignedRun(jonah, id);
    expect(await jonah.gauntlets.read(id)).toMatchObject({ cards: ORDER, yours: { onBoard: false } });
  }
  expect(await namesOn(jonah, today.id)).toEqual(["Mara"]);
  const { days, streak } = await jonah.gauntlets.days();
  expect([streak, days.filter(({ run }) => run).map(({ date }) => date)]).toEqual([0, ["2060-01-01", "2059-12-03"]]);
});

test("a streak and a board outlive their matches, and a missed day ends the streak", async () => {
  const { mara, time } = await site({ keepDays: 1 });
  const [ids, streaks] = [[], []];
  for (const plays of [true, true, true, false, false, true]) {
    const { id } = await mara.gauntlets.daily();
    ids.push(id);
    if (plays) {
      await resignedRun(mara, id);
      const isAssessed = async () => (await time.pass(1), (await mara.gauntlets.read(id)).yours.result.assessed);
      await expect.poll(isAssessed).toBe(true);
    }
    streaks.push((await mara.gauntlets.days()).streak);
    await time.pass(DAY);
  }
  expect(streaks).toEqual([1, 2, 3, 3, 0, 1]);
  await time.pass(10 * DAY);
  const { runs, yours } = await mara.gauntlets.read(ids[0]);
  expect([runs, yours]).toMatchObject([[{ name: "Mara" }], { id: null, place: 1 }]);
  expect(runs[0]).not.toHaveProperty("id");
  expect(await mara.send("POST", `/api/gauntlets/${ids[0]}/runs`, { name: "" })).toEqual(refused(410, /had your run/));
});
