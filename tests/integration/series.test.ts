import { readFileSync } from "node:fs";
import { playInvite, randomHex } from "@hvt/client";
import { fold, judgeLegs, PRESETS, standingOf, verify } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { fairChance } from "@hvt/server";
import { expect, test } from "vitest";
import { jsonLines, scratchFiles, vector } from "../support/files.ts";
import { hvt } from "../support/process.ts";
import {
  call,
  DUEL,
  duel,
  playOut,
  refusal,
  refused,
  resign,
  serverInProcess,
  serverProcess,
  sit,
} from "../support/table.ts";
import { handWoundTime, MINUTE, SECOND } from "../support/time.ts";

const SERIES = { legs: 2, options: PRESETS.versus };
const { file } = scratchFiles();

async function betweenLegs(api, settings) {
  const table = await duel(api, { ...SERIES, ...settings });
  await playOut(table, seededRandom(1));
  return table;
}

/** The same two people, each on the other side. */
async function secondLeg(api, id, tokens) {
  return { hvt: await sit(api, id, tokens.operators), operators: await sit(api, id, tokens.hvt) };
}

test("every series vector has its winner and its rung, and hvt series says so", () => {
  const cases = jsonLines(readFileSync(vector("series.jsonl"), "utf8"));
  expect(cases.map(({ legs }) => judgeLegs(...legs).value)).toEqual(cases.map((each) => each.expect));
  const [first, second, stranger] = [...cases[0].legs, cases[1].legs[1]].map((leg, at) => file(`${at}.json`, leg));
  expect(JSON.parse(hvt(["series", first, second, "--json"]).stdout)).toEqual({ winner: 2, decidedBy: "survivors" });
  expect(hvt(["series", first, second]).stdout).toMatch(/Operator player of leg 2 takes the series on survivors/);
  expect(hvt(["series", first, stranger])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not the legs of one series: their \w+ differ/),
  });
});

test("a series is two legs on one set-up with the sides swapped, and its rematch is a new series", async () => {
  const { api } = await serverInProcess({ chance: fairChance });
  const { id, tokens, hvt: mara } = await betweenLegs(api);
  expect(await api.series(id)).toMatchObject({ legs: [id], over: false, winner: null, decidedBy: null });
  expect(await call(api, "DELETE", `/api/matches/${id}/rematch`, { token: tokens.hvt })).toEqual(
    refused(409, /cannot be declined/),
  );
  expect(await api.rematch(id, tokens.hvt, "aa")).toEqual({ next: null });
  expect(await api.rematch(id, tokens.hvt, "cc")).toEqual({ next: null, seedUnused: true });
  const { next } = await api.rematch(id, tokens.operators, "bb");
  const table = await secondLeg(api, next, tokens);
  const { record, series, seat } = table.operators.view;
  expect([record.steps, series, seat]).toEqual([mara.view.record.steps.slice(0, 3), { id, leg: 2 }, 0]);
  expect(record).toMatchObject({ carried: 3, firstLeg: standingOf(fold(mara.view.record).position) });

  await playOut(table, seededRandom(2));
  const answer = await api.series(id);
  const { winner, decidedBy } = judgeLegs(...answer.records).value;
  // Seat 1 led the operators in the first leg, and seat 0 in the second.
  const seatOfWinner = winner && 2 - winner;
  expect(answer).toMatchObject({ legs: [id, next], over: true, winner: seatOfWinner, decidedBy });
  expect(verify(answer.records[1], { seat: 0, seed: "aa", commitment: mara.view.nextCommitment }).ok).toBe(true);

  await api.rematch(next, tokens.hvt);
  const { next: again } = await api.rematch(next, tokens.operators);
  const { view } = await sit(api, again, tokens.hvt);
  expect([view.series, view.record.carried, view.record.firstLeg]).toEqual([
    { id: again, leg: 1 },
    undefined,
    undefined,
  ]);
  expect(view.seats.map(({ wins }) => wins)).toEqual([0, 1].map((each) => Number(each === seatOfWinner)));
});

test("the second leg is dealt 60 s after the first, its clock runs at once, and it cannot be called off", async () => {
  const time = handWoundTime();
  const { api } = await serverInProcess({ time });
  const table = await betweenLegs(api, { clock: 60 });
  const { id, tokens } = table;
  expect(table.hvt.view.untilSecondLeg).toBe(MINUTE);
  for (const seat of [table.hvt, table.operators]) seat.close();
  await time.pass(59 * SECOND);
  expect((await api.series(id)).legs).toEqual([id]);
  await time.pass(41 * SECOND);
  const [, next] = (await api.series(id)).legs;
  expect(await call(api, "POST", `/api/matches/${next}/call-off`, { token: tokens.hvt })).toMatchObject({
    status: 409,
  });
  await time.pass(30 * SECOND);
  expect(await api.series(id)).toMatchObject({ over: true, winner: 0, decidedBy: "forfeit" });
});

test("a kill between the legs keeps the request that was made, and the second leg is dealt once", async () => {
  const { api, server } = await serverProcess();
  const { id, tokens } = await betweenLegs(api);
  await api.rematch(id, tokens.hvt);
  await server.restart();
  const answers = await Promise.all([1, 2, 3].map(() => api.rematch(id, tokens.operators)));
  await server.restart();
  const { legs } = await api.series(id);
  expect([...answers, await api.rematch(id, tokens.hvt)]).toEqual(Array(4).fill({ next: legs[1] }));
});

test("a resignation in the first leg ends the series there", async () => {
  const { api } = await serverInProcess();
  const { id, tokens, play } = await duel(api, SERIES);
  await play(resign("hvt"));
  await api.rematch(id, tokens.hvt);
  const { next } = await api.rematch(id, tokens.operators);
  expect(await api.series(id)).toMatchObject({ legs: [id], over: true, winner: 1, decidedBy: "forfeit" });
  expect(await api.series(next)).toMatchObject({ legs: [next], over: false });
});

test("a series is read by those who may watch it, and a running leg keeps its cards", async () => {
  const { api } = await serverInProcess();
  const { id, tokens, hvt: mara, operators: jonah, play } = await duel(api, { ...SERIES, spectators: false });
  const { shortlist, deck } = fold(mara.view.record).position;
  const outsider = deck.targets.ids.find((card) => !shortlist.includes(card));
  expect(await mara.move({ type: "target", card: outsider })).toEqual(refusal(/not on the shortlist/));
  await play({ type: "target", card: shortlist[0] });
  expect((await api.series(id, tokens.operators)).records[0].steps).toEqual(jonah.view.record.steps);
  expect(jonah.view.record.steps.at(-1).cards).toEqual(Array(8).fill(null));
  expect(await call(api, "GET", `/api/series/${id}`)).toMatchObject({ status: 403 });
  const single = await api.create(DUEL);
  expect(await call(api, "GET", `/api/series/${single.id}`)).toEqual(refused(404, /no such series/));
  const solo = { ...DUEL, mode: "solo", legs: 2 };
  expect(await call(api, "POST", "/api/matches", { body: solo })).toEqual(refused(400, /Only a duel/));
});

test("the queue pairs like with like, and two legs there are Medium Versus", async () => {
  const { api } = await serverInProcess();
  const enqueue = (name, legs) => api.enqueue({ name, legs, browser: randomHex() });
  const [single, ...tokens] = [await enqueue("Ana", 1), await enqueue("Ben", 2), await enqueue("Cy", 2)];
  const waiting = api.pollQueue(single);
  const paired = async (token) => {
    const { offer, paired: match } = await api.pollQueue(token);
    return match ?? (offer && (await api.acceptOffer(token, offer)).paired) ?? paired(token);
  };
  const [{ id }] = await Promise.all(tokens.map(paired));
  expect(await api.record(id)).toMatchObject({ difficulty: "medium", options: PRESETS.versus, series: { id, leg: 1 } });
  expect(await waiting).toEqual({});
});

test("a program that plays an invite plays both legs of a series", async () => {
  const { api } = await serverInProcess();
  const { id, code, token } = await api.create({ ...DUEL, ...SERIES });
  const random = seededRandom(3);
  const program = playInvite(`${api.url}/j/${code}`, {
    name: "Bot",
    choose: (_, position) => randomStep(position, random),
  });
  const mara = await sit(api, id, token);
  const isMyTurn = ({ record }) =>
    ["target", "arrange", "variable", "aim", "over"].includes(fold(record).position.phase.kind);
  for (let step; (step = randomStep(fold((await mara.until(isMyTurn)).record).position, random));)
    await mara.move(step);
  await api.rematch(id, token);
  const { next } = await mara.until((view) => view.next);
  const again = await sit(api, next, token);
  await again.until(({ record }) => record.steps.some(({ type }) => type === "arrange"));
  await again.move(resign("operators"));
  await program;
  expect(await api.series(id)).toMatchObject({ over: true, winner: 1 });
});
