import { expect, test } from "vitest";
import { luckKind, luckOver, playedPoints, sharesOf, storyOf } from "./story.ts";

const NOTHING = { dice: 0, operators: 0, hvt: 0, hidden: 0, forfeit: 0 };
const review = (start, result, parts, points = []) => ({ start, result, parts: { ...NOTHING, ...parts }, points });
const telling = (side, forfeit = null) => ({
  side,
  duel: true,
  whose: (each) => ({ who: each === side ? "you" : "player", name: "Mara" }),
  forfeit,
});

test.each([
  ["operators", review(0.5, 1, { dice: 0.6, operators: -0.1 }), "The dice counted most"],
  ["operators", review(0.6, 0, { dice: -0.2, operators: -0.4 }), "Your decisions counted most"],
  ["hvt", review(0.6, 0, { dice: -0.2, operators: -0.4 }), "Mara’s decisions counted most"],
  ["hvt", review(0.02, 0, { dice: -0.02 }), "The deal counted most"],
  ["operators", review(0.5, 0, { dice: 0.1, operators: -0.6 }), "Your decisions counted most"],
])("the headline names what did most to bring the result about (%#)", (side, match, headline) => {
  expect(storyOf(match, telling(side)).headline).toBe(headline);
});

test("a forfeit is neither luck nor a point on the graph, and the story says where play stopped", () => {
  const points = [
    { part: null, value: 0.5 },
    { part: "dice", value: 0.7 },
    { part: "forfeit", value: 0 },
  ];
  const match = review(0.5, 0, { dice: 0.2, forfeit: -0.7 }, points);
  const told = telling("operators", "Jonah resigned");
  expect(playedPoints(match)).toEqual(points.slice(0, 2));
  expect(sharesOf(match, told).map(({ change }) => change)).toEqual([0.2, 0, 0, 0]);
  expect(storyOf(match, told)).toEqual({
    headline: "Jonah resigned",
    detail: "Your chance began at 50%, and stood at 70% when play stopped.",
  });
});

test.each([
  ["operators", "Your series chance began at 80%, and ended in a draw."],
  ["hvt", "Your series chance began at 20%, and ended in a draw."],
])("a drawn series is neither side's loss: %s", (side, detail) => {
  const match = review(0.8, 0.5, { dice: -0.35, hvt: 0.05 });
  expect(storyOf(match, { ...telling(side), forSeries: true })).toEqual({ headline: "The dice counted most", detail });
});

test.each([
  [[-0.3], "bad"],
  [[0.3, null], "good"],
  [[0.6, -0.3], "even"],
  [[null], "none"],
])("luck of %j by leg counts as %s", (legs, kind) => {
  expect(luckKind(luckOver(legs))).toBe(kind);
});
