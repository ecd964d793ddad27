import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Broadcast } from "@hvt/client";
import { actorOf, orThrow, PRESETS, readRecord, verify, withPool } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { fairChance } from "@hvt/server";
import { expect, onTestFinished, test } from "vitest";
import { costliestDeck, NIGHT_DECK } from "../support/decks.ts";
import { beginRun, giveUp, plainBot, player, setGauntlet } from "../support/gauntlets.ts";
import { serverForPlayers } from "../support/players.ts";
import { hvt, tempDir } from "../support/process.ts";
import { call, duel, DUEL, playOut, positionAt, refused, serverInProcess, sit } from "../support/table.ts";
import { DAY, handWoundTime, hurriedBots, SECOND } from "../support/time.ts";
import { come, evening } from "../support/tournaments.ts";

const post = (api, body) => call(api, "POST", "/api/decks", { body });
const create = (api, body) => call(api, "POST", "/api/matches", { body: { ...DUEL, ...body } });
const named = (name) => ({ deck: 1, name });

test("a deck's id depends on its content alone, and the file comes back as it was sent", async () => {
  const { api } = await serverInProcess();
  const large = costliestDeck(seededRandom(1));
  const first = await post(api, large);
  const reordered = `\ufeff${JSON.stringify(Object.fromEntries(Object.entries(large).reverse()), null, 1)}`;
  expect(first.status).toBe(201);
  expect(await post(api, reordered)).toEqual({ status: 200, body: first.body });
  expect(await api.deck(first.body.id)).toEqual(large);
  expect(await api.publishDeck({ ...large, name: "Another" })).not.toBe(first.body.id);
  expect(await create(api, { deck: first.body.id, listed: true })).toEqual(refused(400, /too large for the live list/));
});

test("a bad deck, an unknown one and a rated series on one are refused with their cause", async () => {
  const { api } = await serverInProcess();
  const bad = { ...NIGHT_DECK, name: "", difficulties: { hard: { shots: 4 } } };
  expect(await post(api, bad)).toEqual(refused(400, /2 faults.\n"name".*\n.*"shots" must be .* 1 to 3, not 4/));
  expect(await post(api, "[]")).toEqual(refused(400, /not a deck/));
  expect(await post(api, { ...NIGHT_DECK, hvts: Array(20_000).fill({}) })).toEqual(refused(400, /far more cards/));
  expect(await post(api)).toEqual(refused(400, /empty/));
  expect(await post(api, { ...NIGHT_DECK, text: "x".repeat(300_000) })).toEqual(refused(413, /256 KB/));
  expect(await call(api, "GET", "/api/decks/%00")).toEqual(refused(404, /no such deck/));
  expect(await create(api, { deck: "0".repeat(32) })).toEqual(refused(404, /no such deck/));
  expect(await create(api, { deck: NIGHT_DECK })).toEqual(refused(400, /id of a published deck/));
  const deck = await api.publishDeck(NIGHT_DECK);
  const rated = { deck, rated: true, legs: 2, options: PRESETS.versus };
  expect(await create(api, rated)).toEqual(refused(400, /standard deck/));
});

test("a series on a deck is told to the guest, outlives a restart, and leaves records that stand alone", async () => {
  const first = await serverInProcess({ chance: fairChance });
  const deck = await first.api.publishDeck(NIGHT_DECK);
  const lobby = await first.api.create({ ...DUEL, deck });
  expect((await first.api.invite(lobby.code)).deck).toEqual(NIGHT_DECK);

  const table = await duel(first.api, { deck, legs: 2, options: PRESETS.versus });
  expect(positionAt(table.operators)).toMatchObject({ scenario: "night-raid", hp: 5, team: { length: 2 } });
  await playOut(table, seededRandom(1));
  for (const side of ["hvt", "operators"]) table[side].close();
  await first.close();

  const { api } = await serverInProcess({ chance: fairChance, dataDir: first.dataDir });
  await api.rematch(table.id, table.tokens.hvt);
  const { next } = await api.rematch(table.id, table.tokens.operators);
  await playOut(
    { operators: await sit(api, next, table.tokens.hvt), hvt: await sit(api, next, table.tokens.operators) },
    seededRandom(2),
  );
  const { records, over } = await api.series(table.id);
  expect([over, records.length]).toEqual([true, 2]);
  for (const record of records) {
    expect(record).toMatchObject({ format: 2, deck: NIGHT_DECK });
    expect(verify(orThrow(readRecord(Buffer.from(JSON.stringify(record)))))).toMatchObject({ ok: true });
  }
  const plain = await api.record((await api.create({ ...DUEL, mode: "solo" })).id);
  expect([plain.format, "deck" in plain]).toEqual([1, false]);
});

test("a bot plays a duel on a deck, whose team comes from the pool", async () => {
  const { close, ...options } = hurriedBots();
  onTestFinished(close);
  const { api } = await serverInProcess({ ...options, chance: fairChance });
  const pool = ["the-spy", "the-medic", "the-hacker", "kai-brennan"];
  const deck = await api.publishDeck(withPool(NIGHT_DECK, pool));
  expect(await create(api, { deck })).toEqual(refused(400, /named roster has 1/));
  const { id, token } = await api.create({ ...DUEL, deck, opponent: "bot", options: { roster: "all" } });
  const me = await sit(api, id, token);
  expect(pool).toEqual(expect.arrayContaining(positionAt(me).team.map((member) => member.id)));
  for (const random = seededRandom(3); actorOf(positionAt(me));) {
    expect(await me.move(randomStep(positionAt(me), random))).toEqual({ ok: true });
    await me.until(() => actorOf(positionAt(me)) !== "operators");
  }
  expect(verify(await api.record(id))).toMatchObject({ ok: true });
});

test("a bot on a deck may think for most of five seconds, unless its clock is short", async () => {
  const limits = [];
  const think = (_view, _strength, { withinMs }) => (limits.push(withinMs), new Promise(() => {}));
  const { api } = await serverInProcess({ time: handWoundTime(), think, chance: fairChance });
  const deck = await api.publishDeck(NIGHT_DECK);
  for (const settings of [{}, { deck }, { deck, clock: 10 }]) {
    const { id, token } = await api.create({ ...DUEL, side: "operators", opponent: "bot", ...settings });
    await sit(api, id, token);
  }
  const [standard, onDeck, hurried] = limits;
  expect([onDeck - standard, limits.length]).toEqual([3000, 3]);
  expect(hurried).toBeLessThan(standard + SECOND / 2);
});

test("a gauntlet is set and run on a deck, which it keeps from the sweep", async () => {
  const time = handWoundTime();
  const { api } = await serverForPlayers({ time, think: plainBot(), chance: fairChance });
  const [mara, jonah] = [await player(api, "Mara"), await player(api, "Jonah")];
  const pool = await api.publishDeck(withPool(NIGHT_DECK, ["the-spy", "the-medic", "the-hacker", "kai-brennan"]));
  await expect(mara.gauntlets.begin({ name: "Mara", deck: pool })).rejects.toThrow(/named roster has 1/);
  await expect(mara.gauntlets.begin({ name: "Mara", deck: "0".repeat(32) })).rejects.toThrow(/no such deck/);
  const deck = await api.publishDeck(NIGHT_DECK);
  const [id] = [await setGauntlet(mara, { deck }), await setGauntlet(mara, { deck: pool, options: { roster: "all" } })];
  expect(await jonah.gauntlets.read(id)).toMatchObject({ deck, scenario: "night-raid", cards: null });
  expect((await mara.gauntlets.own()).gauntlets[0].targetName).toEqual(expect.any(String));

  const run = await beginRun(jonah, id);
  expect(run.table.view.record).toMatchObject({ format: 2, deck: NIGHT_DECK });
  await giveUp(run);
  const assessed = async () => (await time.pass(SECOND), (await jonah.gauntlets.read(id)).yours.result.assessed);
  await expect.poll(assessed, { timeout: 20_000 }).toBe(true);
  time.jump(32 * DAY);
  await time.pass(DAY / 12);
  expect((await api.deck(pool)).name).toBe(NIGHT_DECK.name);
});

test("a tournament is played on the largest deck, however long before it was announced", async () => {
  const time = handWoundTime();
  const { api } = await serverForPlayers({ time, chance: fairChance });
  const large = costliestDeck(seededRandom(1));
  const deck = await api.publishDeck(large);
  const event = await evening(api, ["Mara", "Jonah"], { deck, listed: true });
  time.jump(32 * DAY);
  await time.pass(DAY / 12);
  const started = await event.start();
  expect(started.deck).toBe(deck);
  const { series } = started.rounds[0][0];
  const [table] = await Promise.all(event.players.map((each) => come(each, series)));
  expect(table.view.record).toMatchObject({ format: 2, deck: large });

  const { body } = await call(api, "GET", `/api/tournaments/${event.id}/wall`);
  expect([body.deck, "deck" in body.tables[0].record]).toEqual([deck, false]);
  expect((await new Broadcast(api).wall(event.id)).tables).toMatchObject([{ id: series, record: { deck: large } }]);
  expect((await api.list()).matches).toEqual([]);
});

test("uploads are limited, but one that the server already has is not counted", async () => {
  const { api } = await serverInProcess({ limits: { decksPerMinute: 2 } });
  for (const name of ["One", "One", "One", "Two"]) await api.publishDeck(named(name));
  expect(await post(api, named("Three"))).toEqual(refused(429, /Too many new decks/));
});

test("a deck is swept after 30 days, unless it was opened or a match holds it", async () => {
  const time = handWoundTime();
  const { api } = await serverInProcess({ time });
  const [unused, opened, played] = await Promise.all(["A", "B", "C"].map((name) => api.publishDeck(named(name))));
  const { id } = await api.create({ ...DUEL, mode: "solo", deck: played });
  time.jump(20 * DAY);
  await api.deck(opened);
  time.jump(12 * DAY);
  await time.pass(DAY / 12);
  await expect(api.deck(unused)).rejects.toMatchObject({ status: 404 });
  expect([(await api.deck(opened)).name, (await api.record(id)).deck.name]).toEqual(["B", "C"]);
});

test("hvt deck check says what differs, or names each card and field at fault", () => {
  const dir = tempDir();
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const check = (file) => {
    writeFileSync(join(dir, "deck.json"), JSON.stringify(file));
    return hvt(["deck", "check", join(dir, "deck.json")]);
  };
  expect(check(NIGHT_DECK)).toMatchObject({ status: 0, stdout: expect.stringContaining("Blackout: new challenge") });
  const { status, stderr } = check({
    ...NIGHT_DECK,
    challenges: [{ ...NIGHT_DECK.challenges[0], good: 3, ordinary: 4 }],
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/"blackout": "good" must be a list.*\n.*"blackout": "ordinary" must be a list/);
});
