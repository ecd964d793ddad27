import { actorOf, cut, DIFFICULTY_IDS, fold, judgeLegs, PRESETS, redact, STANDARD_DECK, winnerOf } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import { describe, expect, test } from "vitest";
import { accuracyOf, assess, botMove, completeDraft, rateMoves, rateTargets } from "./index.ts";
import { forgetSolved } from "./mission.ts";
import { botDuel, botSeries, resultWithoutLuck } from "./testing.ts";

const STRENGTHS = [1, 2, 3];
const MEDIUM = { mode: "duel", difficulty: "medium" };
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test.each(DIFFICULTY_IDS)("bots play a Tactical duel on %s to its end from their own views", (difficulty) => {
  for (const strength of STRENGTHS) {
    const strengths = { operators: strength, hvt: strength };
    const record = botDuel({ difficulty, options: PRESETS.tactical }, strengths, seededRandom(1), seededRandom(2));
    expect(winnerOf(fold(record).position)).not.toBeNull();
  }
});

test.each(STRENGTHS)("the Operator bot of strength %i moves alike whatever the hidden cards are", (strength) => {
  for (const seed of seeds(2)) {
    const record = randomMatch(MEDIUM, seededRandom(seed));
    fold(record).moments.forEach(({ before }, length) => {
      if (actorOf(before) !== "operators" || before.cleared > 3) return;
      const seen = before.gauntlet.slice(0, before.cleared + 1);
      const hand = [...seen, ...STANDARD_DECK.challenges.ids.filter((card) => !before.hand.includes(card))].slice(0, 8);
      const actual = cut(record, length);
      const steps = actual.steps
        .with(3, { type: "draw", cards: hand })
        .with(4, { type: "arrange", cards: hand.slice(0, 5) });
      // The full records are passed too: the bot must not look even when it could.
      const moves = [redact(actual, "operators"), actual, { ...actual, steps }].map((view) => {
        forgetSolved();
        return botMove(view, strength, seededRandom(length));
      });
      expect(moves).toEqual([moves[0], moves[0], moves[0]]);
    });
  }
});

test.each(["operators", "hvt"])("each strength wins more than the one below, as %s", (side) => {
  const deals = seeds(40);
  const totals = [0, 0, 0];
  for (const seed of deals) {
    for (const strength of STRENGTHS) {
      const strengths = { operators: 2, hvt: 2, [side]: strength };
      const result = resultWithoutLuck(botDuel(MEDIUM, strengths, seededRandom(seed), seededRandom(-1 - seed)));
      totals[strength - 1] += (side === "operators" ? result : 1 - result) / deals.length;
    }
  }
  expect(totals[1] - totals[0]).toBeGreaterThan(0.02);
  expect(totals[2] - totals[1]).toBeGreaterThan(0.02);
});

test.each(DIFFICULTY_IDS)("the weakest and the strongest bot play a Versus series on %s to its end", (difficulty) => {
  const legs = botSeries({ difficulty, options: PRESETS.versus }, [1, 3], seededRandom(1), seededRandom(2));
  expect(judgeLegs(...legs).ok).toBe(true);
});

test("in Versus series, each strength is more accurate than the one below", () => {
  const accuracies = STRENGTHS.map((strength) => {
    const settings = { difficulty: "hard", options: PRESETS.versus };
    const legs = seeds(4).flatMap((seed) =>
      botSeries(settings, [strength, strength], seededRandom(seed), seededRandom(-1 - seed)),
    );
    return accuracyOf(legs.flatMap((leg) => Object.values(assess(leg).sides)));
  });
  expect(accuracies[1] - accuracies[0]).toBeGreaterThan(0.05);
  expect(accuracies[2] - accuracies[1]).toBeGreaterThan(0.05);
});

describe("the strongest HVT bot", () => {
  const record = randomMatch(MEDIUM, seededRandom(3));

  test("varies among near-best targets", () => {
    const rated = rateTargets(cut(record, 2));
    const picked = new Set(seeds(20).map((seed) => botMove(cut(record, 2), 3, seededRandom(seed)).card));
    expect(picked.size).toBeGreaterThan(1);
    for (const { card, blind } of rated) if (picked.has(card)) expect(blind - rated[0].blind).toBeLessThan(0.015);
  });

  const view = cut(record, 4);
  const hand = fold(view).position.hand;
  const drafts = new Map(rateMoves(view).map(({ step, value }) => [step.cards.join(), value]));

  test("varies among near-best drafts", () => {
    const picked = new Set(seeds(20).map((seed) => botMove(view, 3, seededRandom(seed)).cards.join()));
    expect(picked.size).toBeGreaterThan(1);
    for (const cards of picked) expect(drafts.get(cards) - Math.min(...drafts.values())).toBeLessThan(0.006);
  });

  test("completes a draft around the cards already placed", () => {
    const cards = completeDraft(view, [null, hand[7], null, null, hand[0]], seededRandom(1));
    expect([cards[1], cards[4]]).toEqual([hand[7], hand[0]]);
    const rivals = [...drafts].filter(([key]) => key.split(",")[1] === hand[7] && key.endsWith(hand[0]));
    expect(drafts.get(cards.join()) - rivals[0][1]).toBeLessThan(0.006);
  });

  test("refuses a draft that cannot be completed", () => {
    const complete = (from, slots) => () => completeDraft(from, slots, seededRandom(1));
    expect(complete(view, [hand[0], hand[0], null, null, null])).toThrow("placed once");
    expect(complete(view, [null])).toThrow("5 slots");
    expect(complete(redact(view, "operators"), Array(5).fill(null))).toThrow("no hand");
  });
});

test("a bot has no move outside a duel, or when chance is next", () => {
  const solo = randomMatch({ mode: "solo", difficulty: "hard" }, seededRandom(1));
  expect(() => botMove(cut(solo, 5), 2, seededRandom(1))).toThrow("duels only");
  expect(() => botMove(cut(randomMatch(MEDIUM, seededRandom(1)), 3), 2, seededRandom(1))).toThrow("no player's move");
});
