import { actorOf, choicesOf, cut, fold, PRESETS, redact } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import { describe, expect, test } from "vitest";
import { accuracyOf, assess, gradeOf, odds, review } from "./index.ts";
import { after, valueOf } from "./value.ts";

const VERSUS = { mode: "duel", difficulty: "hard", options: PRESETS.versus };
const [TARGETED, ARRANGED] = [4, 6];
const duel = randomMatch(VERSUS, seededRandom(5));
const resigned = (length, side, reason = "resign") => ({
  ...duel,
  steps: [...duel.steps.slice(0, length), { type: "forfeit", side, reason }],
});
const close = (value) => expect.closeTo(value, 10);

test.each([
  ["a duel", duel],
  ["a solo mission", randomMatch({ mode: "solo", difficulty: "medium" }, seededRandom(1))],
  [
    "a second leg",
    randomMatch(
      { ...VERSUS, firstLeg: { targetDown: false, hp: 2, survivors: 1, unwounded: 0, time: 8 } },
      seededRandom(2),
    ),
  ],
])("in %s, cost is the gap from the best move to the one played, and stake to the mean of all", (_, record) => {
  const wanted = fold(record).moments.flatMap(({ before, step: played }, step) => {
    const side = actorOf(before);
    const choices = side === "chance" ? [] : choicesOf(before, side);
    if (choices.length < 2) return [];
    const worth = (move) => valueOf(after(before, move), side === "hvt" && move.type !== "target" ? "open" : "blind");
    const values = choices.map(worth);
    const best = Math[side === "hvt" ? "min" : "max"](...values);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return { step, side, kind: played.type, cost: Math.abs(best - worth(played)), stake: Math.abs(best - mean) };
  });
  const { decisions, sides, luck } = assess(record);
  expect(decisions).toMatchObject(
    wanted.map((each) => ({ ...each, cost: close(each.cost), stake: close(each.stake) })),
  );
  for (const side of ["operators", "hvt"]) {
    const sum = (key) => wanted.reduce((total, each) => total + (each.side === side ? each[key] : 0), 0);
    const accuracy = sum("stake") > 0 ? close(Math.max(0, 1 - sum("cost") / sum("stake"))) : null;
    expect(sides[side]).toEqual({ cost: close(sum("cost")), stake: close(sum("stake")), accuracy });
  }
  expect(review(record)).toMatchObject({ sides, parts: { dice: close(luck) } });
});

describe("a forfeit", () => {
  test("before the draw adds a half to the cost and the stake of its own side alone", () => {
    expect(assess(resigned(0, "operators")).sides).toEqual({
      operators: { cost: 0.5, stake: 0.5, accuracy: 0 },
      hvt: { cost: 0, stake: 0, accuracy: null },
    });
    const { decisions, sides } = assess(resigned(TARGETED, "hvt"));
    expect(decisions.map(({ kind }) => kind)).toEqual(["target", "forfeit"]);
    expect(sides.hvt).toMatchObject({ cost: decisions[0].cost + 0.5, stake: decisions[0].stake + 0.5 });
  });

  test("after the draw costs the chance that its side still held, and stakes nothing", () => {
    const { open, blind } = odds(cut(duel, ARRANGED));
    const last = (side) => assess(resigned(ARRANGED, side)).decisions.at(-1);
    expect(last("operators")).toMatchObject({ kind: "forfeit", best: null, cost: close(blind), stake: 0 });
    expect(last("hvt")).toMatchObject({ kind: "forfeit", best: null, cost: close(1 - open), stake: 0 });
  });
});

test("carried steps are nobody's decisions", () => {
  const { decisions } = assess(duel);
  expect(decisions.slice(0, 2).map(({ kind }) => kind)).toEqual(["target", "arrange"]);
  expect(assess({ ...duel, carried: ARRANGED }).decisions).toEqual(decisions.slice(2));
});

test("a match that runs, was called off or hides cards is not assessed", () => {
  const hidden = redact(cut(duel, ARRANGED), "operators");
  expect(assess(cut(duel, ARRANGED))).toBeNull();
  expect(assess({ ...resigned(TARGETED, "hvt", "timeout"), void: true })).toBeNull();
  expect(assess({ ...hidden, steps: [...hidden.steps, resigned(0, "hvt").steps[0]] })).toBeNull();
});

test("accuracy pools costs and stakes, stops at 0, and needs a stake", () => {
  expect(
    accuracyOf([
      { cost: 0, stake: 0.75 },
      { cost: 0.25, stake: 0.25 },
    ]),
  ).toBe(0.75);
  expect(accuracyOf([{ cost: 0.5, stake: 0.25 }])).toBe(0);
  expect(accuracyOf([{ cost: 0.3, stake: 0 }])).toBeNull();
});

test("a move is a slip from one point, and a blunder from four", () => {
  expect([0, 0.0099, 0.01, 0.0399, 0.04].map(gradeOf)).toEqual(["best", "fine", "slip", "slip", "blunder"]);
});
