import { expect, test } from "vitest";
import { apply } from "../play/apply.ts";
import { choicesOf } from "../play/choices.ts";
import { actorOf, startingPosition } from "../play/position.ts";
import { commitmentTo, keyedStep } from "../record/proof.ts";
import { parseRecord } from "../record/record-file.ts";
import { redact } from "../record/redact.ts";
import { cut, fold } from "../record/replay.ts";
import { verify } from "../record/verify.ts";
import { orThrow } from "../result.ts";
import { PRESETS } from "../settings.ts";
import { randomStep, seededRandom } from "../testing.ts";
import { standingOf } from "./ladder.ts";
import { carriesOver, judgeLegs, stepsForSecondLeg } from "./legs.ts";

const VERSUS = { format: 1, mode: "duel", difficulty: "medium", options: PRESETS.versus };

/** Random moves on provable dice, after the steps that are given. */
function leg(number, given = []) {
  const key = { secret: String(number).repeat(64), seeds: [] };
  const random = seededRandom(number);
  const steps = [];
  for (let position = startingPosition(VERSUS); actorOf(position); position = orThrow(apply(position, steps.at(-1))))
    steps.push(given[steps.length] ?? keyedStep(key, position, steps.length) ?? randomStep(position, random));
  return { ...VERSUS, steps, proof: { ...key, commitment: commitmentTo(key.secret) } };
}

const first = leg(1);
const second = { ...leg(2, stepsForSecondLeg(first)), carried: 3, firstLeg: standingOf(fold(first).position) };
const resigned = (record, side) => ({
  ...record,
  steps: [...record.steps.slice(0, 6), { type: "forfeit", side, reason: "resign" }],
});

test("the HVT player picks among the six targets of the shortlist, and among the numbers not yet spent", () => {
  const choicesAfter = (length) => choicesOf(fold(cut(first, length)).position, "hvt");
  expect(
    choicesAfter(3)
      .map(({ card }) => card)
      .sort(),
  ).toEqual(first.steps[2].cards.toSorted());
  const again = first.steps.findIndex(({ type }, index) => type === "variable" && index > 6);
  const unspent = [1, 2, 3, 4, 5, 6].filter((number) => number !== first.steps[6].number);
  expect(choicesAfter(again).map(({ number }) => number)).toEqual(unspent);
});

test("our two options are written only when they are on, and count only in a duel", () => {
  const written = (options) => Object.keys(redact({ ...VERSUS, options, steps: [] }, "spectator").options).slice(6);
  expect([written(PRESETS.tactical), written(PRESETS.versus)]).toEqual([[], ["variables", "targets"]]);
  expect(startingPosition({ ...VERSUS, mode: "solo" }).options).toMatchObject({ variables: "any", targets: "all" });
});

test("the dice check covers the shortlist, passes over carried steps, and checks the rest", () => {
  const reordered = first.steps.with(2, { type: "shortlist", cards: first.steps[2].cards.toReversed() });
  expect(verify({ ...first, steps: reordered })).toMatchObject({ kind: "forged-step", step: 2 });
  expect(verify(second)).toMatchObject({ ok: true, value: { carried: 3 } });
  expect(verify({ ...second, carried: 2 })).toMatchObject({ kind: "forged-step", step: 2 });
});

test("a second leg carries over its first leg's set-up, and no step more", () => {
  const seconds = [second, { ...second, carried: 5 }, { ...leg(3), carried: 3 }];
  expect(seconds.map((each) => carriesOver(first, each))).toEqual([true, false, false]);
});

test("only set-up steps can be carried", () => {
  expect(parseRecord({ ...second, carried: 6 }).value).toEqual({ ...second, carried: 6 });
  expect(parseRecord({ ...second, carried: 7 })).toMatchObject({ kind: "carried-past-set-up", values: { most: 6 } });
  expect(parseRecord({ ...second, carried: -1 })).toMatchObject({ kind: "wrong-field" });
});

test("a resignation in either leg loses the series", () => {
  const winners = [
    judgeLegs(resigned(first, "operators"), { ...cut(second, 3), firstLeg: undefined }),
    judgeLegs(resigned(first, "hvt"), { ...second, firstLeg: undefined }),
    judgeLegs(first, resigned(second, "operators")),
    judgeLegs(first, resigned(second, "hvt")),
  ];
  expect(winners.map(({ value }) => value)).toEqual([2, 1, 1, 2].map((winner) => ({ winner, decidedBy: "forfeit" })));
});

test("two records that are not the legs of one series are refused with the cause", () => {
  const players = [
    { side: "operators", name: "Mara" },
    { side: "hvt", name: "Jonah" },
  ];
  const pairs = {
    "legs-same-match": [first, first],
    "legs-out-of-order": [second, first],
    "legs-differ": [first, leg(3)],
    "leg-unfinished": [first, cut(second, 8)],
    "leg-not-duel": [{ ...VERSUS, mode: "solo", steps: [] }, second],
    "other-first-leg": [first, { ...second, firstLeg: { ...second.firstLeg, time: 0 } }],
    "legs-other-players": [first, second].map((record) => ({ ...record, players })),
  };
  expect(Object.values(pairs).map((pair) => judgeLegs(...pair).kind)).toEqual(Object.keys(pairs));
});
