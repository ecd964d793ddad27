import { startingPosition } from "@hvt/rules";
import { expect, test } from "vitest";
import { chancePoints, hintText, inLanguage } from "./index.ts";

const position = startingPosition({ mode: "duel", difficulty: "medium" });
const { targets } = position.deck;
const [VANCHEV, ...OTHERS] = ["Vanchev", "Reyes", "Brandt", "Vex"].map((surname) => ({
  type: "target",
  card: targets.ids.find((id) => targets.get(id).surname === surname),
}));
const [REYES, BRANDT, VEX] = OTHERS;
const text = (advice) => hintText(position, { step: VANCHEV, equals: [], runnerUp: VEX, margin: 0.08, ...advice });

test("a move that stands alone is compared with the next best", () => {
  expect(text({})).toBe("Pick Vanchev. The next best (Pick Vex) is far worse, by 8.0 points of winning chance.");
});

test("moves with the same odds are named before any is called worse", () => {
  expect(text({ equals: [REYES, BRANDT] })).toBe(
    "Pick Vanchev. Just as good: Pick Reyes, and 1 more. " +
      "The best of the rest (Pick Vex) is far worse, by 8.0 points of winning chance.",
  );
});

test("a runner-up with the same odds is not called worse", () => {
  expect(text({ equals: [VEX], margin: 0 })).toBe("Pick Vanchev. Just as good: Pick Vex.");
});

test("a choice between moves that play alike is called one", () => {
  expect(text({ equals: OTHERS, runnerUp: null, margin: 0 })).toBe(
    "Pick Vanchev. No other move would play any differently.",
  );
});

test("a draft's hint names five cards and no more", () => {
  const draft = (from) => ({ type: "arrange", cards: position.deck.challenges.ids.slice(from, from + 5) });
  expect(text({ step: draft(0), equals: [draft(1), draft(2)], runnerUp: draft(3), margin: 0.002 })).toMatch(
    /^Lock in [^.]+\. 2 other drafts are just as good\. The best of the rest is only a little worse/,
  );
});

test.each([
  ["en", "under 0.1 points of winning chance"],
  ["de", "unter 0,1 Punkte Siegchance"],
  ["ja", "勝率0.1ポイント未満"],
])("in %s, a change too small to show is %j", async (language, words) => {
  expect(await inLanguage(language, () => chancePoints(position, 0.0001))).toBe(words);
});
