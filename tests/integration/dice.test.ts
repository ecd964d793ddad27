import { createHash, createHmac } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cut, fold, verify, winnerOf } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { fairChance } from "@hvt/server";
import { refusalText } from "@hvt/text";
import { expect, onTestFinished, test } from "vitest";
import { hvt, tempDir } from "../support/process.ts";
import { call, DUEL, playOut, refused, resign, serverInProcess, sit } from "../support/table.ts";
import { handWoundTime, MINUTE } from "../support/time.ts";

const sha256 = (hex) => createHash("sha256").update(Buffer.from(hex, "hex")).digest("hex");

async function finishedDuel(api) {
  const commitment = await api.commitment();
  const host = await api.create({ ...DUEL, difficulty: "easy", commitment, seed: "AA01" });
  expect((await api.invite(host.code)).commitment).toBe(commitment);
  const guest = await api.join({ code: host.code, name: "Jonah", seed: "bb02" });
  expect(Object.keys(await api.record(host.id, host.token))).toEqual([
    "format",
    "mode",
    "difficulty",
    "options",
    "players",
    "steps",
  ]);
  const seats = { hvt: await sit(api, host.id, host.token), operators: await sit(api, host.id, guest.token) };
  await playOut(seats, seededRandom(2));
  return { ...host, guest, seats, commitment, record: await api.record(host.id) };
}

function verifyFiles(...records) {
  const folder = tempDir();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const paths = records.map((_, index) => join(folder, `${index}.json`));
  paths.forEach((path, index) => writeFileSync(path, JSON.stringify(records[index])));
  return hvt(["verify", ...paths]);
}

test("a finished record carries a proof that hvt verify accepts, and that follows the documented derivation", async () => {
  const { api } = await serverInProcess({ chance: fairChance });
  const { record, commitment } = await finishedDuel(api);
  const { secret } = record.proof;
  expect([record.proof, sha256(secret)]).toEqual([{ commitment, secret, seeds: ["aa01", "bb02"] }, commitment]);
  expect(verifyFiles(record)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Verified: all \d+ chance steps/),
  });

  const word = createHmac("sha256", Buffer.from(secret, "hex")).update("aa01,bb02:7:0").digest().readUInt32BE();
  expect(record.steps[7]).toEqual({ type: "roll", die: (word % 6) + 1 });
});

test("an altered roll, card, seed or secret fails and names the step", async () => {
  const { api } = await serverInProcess({ chance: fairChance });
  const { record } = await finishedDuel(api);
  const { steps, proof } = record;
  const secret = "12".repeat(32);
  const { stderr, stdout, status } = verifyFiles(
    { ...record, steps: steps.with(7, { type: "roll", die: steps[7].die === 1 ? 6 : 1 }) },
    { ...record, steps: steps.with(3, { type: "draw", cards: steps[3].cards.toReversed() }) },
    { ...record, proof: { ...proof, seeds: ["aa01", "bb03"] } },
    { ...record, proof: { ...proof, secret, commitment: sha256(secret) } },
    { ...record, proof: { ...proof, commitment: sha256(secret) } },
    { ...record, proof: undefined },
    cut(record, 8),
    { ...record, players: record.players.with(1, { ...record.players[1], bot: 3 }) },
  );
  const reasons = [
    /Step 7 \(roll\)/,
    /Step 3 \(draw\)/,
    /Step [013] .*does not agree/,
    /Step [013] .*does not agree/,
    /not the one that was committed/,
    /cannot be checked/,
    /cannot be checked/,
    /gives a bot a seed/,
  ];
  expect(stderr.trim().split("\n")).toEqual(reasons.map((reason) => expect.stringMatching(reason)));
  expect([stdout, status]).toEqual(["", 1]);
});

test("a record edited so that the loser wins still has true dice, and hvt verify says what that leaves out", async () => {
  const { api } = await serverInProcess({ chance: fairChance });
  const { record } = await finishedDuel(api);
  const swapped = {
    ...record,
    players: record.players.map(({ side }, seat) => ({ ...record.players[1 - seat], side })),
  };
  const resigned = { ...record, steps: [...record.steps.slice(0, 5), resign(winnerOf(fold(record).position))] };
  const { stdout, status } = verifyFiles(swapped, resigned);
  expect(stdout.match(/The players, their moves and the result are not covered/g)).toHaveLength(2);
  expect(status).toBe(0);
});

test("a player's own commitment and seed are checked too", async () => {
  const { api } = await serverInProcess({ chance: fairChance });
  const { record, commitment } = await finishedDuel(api);
  expect(verify(record, { seat: 1, commitment, seed: "bb02" }).ok).toBe(true);
  expect(refusalText(verify(record, { seat: 1, commitment, seed: "cc03" }))).toMatch(/seed that this browser sent/);
  expect(refusalText(verify(record, { seat: 1, commitment: "0".repeat(64), seed: "bb02" }))).toMatch(/was shown/);
});

test("a rematch has a new secret, committed to before its seeds, and a player's first request fixes theirs", async () => {
  const { api } = await serverInProcess({ chance: fairChance });
  const { id, token, guest, record, seats } = await finishedDuel(api);
  expect(seats.hvt.view.nextCommitment).toBe(record.nextCommitment);
  await api.rematch(id, token, "01");
  await api.rematch(id, token, "02");
  const { next } = await api.rematch(id, guest.token);
  await (await sit(api, next, token)).move(resign("operators"));
  const rematch = await api.record(next);
  expect(rematch.proof).toMatchObject({ commitment: record.nextCommitment, seeds: ["01", ""] });
  expect([rematch.proof.secret === record.proof.secret, verify(rematch).ok]).toEqual([false, true]);
});

test("a hand-picked team is reported as picked", async () => {
  const { api } = await serverInProcess({ chance: fairChance });
  const { id, token } = await api.create({
    mode: "solo",
    difficulty: "impossible",
    name: "Jonah",
    team: ["kai-brennan"],
  });
  await (await sit(api, id, token)).move(resign("operators"));
  expect(verifyFiles(await api.record(id))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/picked by hand/),
  });
});

test("a commitment is good for one match, and expires", async () => {
  const time = handWoundTime();
  const { api } = await serverInProcess({ time });
  const create = (commitment) => call(api, "POST", "/api/matches", { body: { ...DUEL, commitment } });
  const [first, second] = [await api.commitment(), await api.commitment()];
  expect((await Promise.all([create(first), create(first)])).map(({ status }) => status).toSorted()).toEqual([
    201, 409,
  ]);
  await time.pass(30 * MINUTE);
  expect(await create(second)).toEqual(refused(409, /30 minutes/));
  expect(await create("xyz")).toEqual(refused(400, /64 hex digits/));
});
