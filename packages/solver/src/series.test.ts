import { actorOf, cut, fold, inConfrontation, PRESETS, redact, seriesResultAt, winnerOf } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import { describe, expect, test } from "vitest";
import { botMove, certainWinner, contestOdds, hint, odds, rateMoves, review } from "./index.ts";
import { bruteForce } from "./plain-search.ts";
import { after, valueOf } from "./value.ts";

const FIRST_LEGS = {
  "a win": { targetDown: true, hp: 0, survivors: 1, unwounded: 1, time: 7 },
  "a near miss": { targetDown: false, hp: 1, survivors: 1, unwounded: 0, time: 8 },
  "a team lost in the fight": { targetDown: false, hp: 2, survivors: 0, unwounded: 0, time: 7 },
  "a team lost at the third challenge": { targetDown: false, hp: 3, survivors: 0, unwounded: 0, time: 3 },
  "a team lost at the last challenge": { targetDown: false, hp: 3, survivors: 0, unwounded: 0, time: 5 },
};
const secondLeg = (difficulty, firstLeg, seed) =>
  randomMatch({ mode: "duel", difficulty, options: PRESETS.versus, firstLeg }, seededRandom(seed));
const lengths = ({ steps }) => Array.from({ length: steps.length + 1 }, (_, length) => length);

describe.each(Object.entries(FIRST_LEGS))("a second leg after %s", (_, firstLeg) => {
  test.each([
    ["medium", 2],
    ["hard", 0],
  ])("has the chance of the series that a plain search finds, on %s", (difficulty, openFrom) => {
    const record = secondLeg(difficulty, firstLeg, firstLeg.time);
    const value = bruteForce();
    fold(record).moments.forEach(({ after: position }, step) => {
      if (position.gauntlet.length === 0 || position.cleared < openFrom) return;
      expect(valueOf(position, "open")).toBeCloseTo(value(position), 10);
      if (position.cleared < 3) return;
      const view = redact(cut(record, step + 1), "spectator");
      expect(contestOdds(view)).toBeCloseTo(value(fold(view).position), 10);
    });
  });
});

test("the odds of a second leg stay those of its mission", () => {
  const record = cut(secondLeg("hard", FIRST_LEGS["a near miss"], 1), 9);
  const alone = { ...record, firstLeg: undefined };
  expect(odds(record)).toEqual(odds(alone));
  expect(contestOdds(alone)).toBe(odds(alone).blind);
  expect(contestOdds(record)).toBeGreaterThan(odds(record).blind + 0.01);
});

test("hints and the strongest bot play for the series, where the mission asks for another move", () => {
  let departures = 0;
  for (let seed = 0; seed < 12; seed++) {
    const record = secondLeg("medium", FIRST_LEGS[seed % 2 ? "a win" : "a near miss"], seed);
    const value = bruteForce();
    fold(record).moments.forEach(({ before }, length) => {
      if (!inConfrontation(before) || actorOf(before) === "chance") return;
      const view = cut(record, length);
      const worth = (step) => value(after(before, step));
      expect(worth(hint(view).step)).toBeCloseTo(value(before), 10);
      expect(worth(botMove(view, 3, seededRandom(seed)))).toBeCloseTo(value(before), 8);
      const [forMission] = rateMoves({ ...view, firstLeg: undefined });
      if (Math.abs(worth(forMission.step) - value(before)) > 0.01) departures++;
    });
  }
  expect(departures).toBeGreaterThan(0);
});

test("the winner of a second leg is certain only once the series is too", () => {
  const seen = { waited: 0, early: 0 };
  for (let seed = 0; seed < 40; seed++) {
    const record = secondLeg("hard", FIRST_LEGS[seed % 2 ? "a near miss" : "a team lost in the fight"], seed);
    const end = fold(record).position;
    for (const length of lengths(record).slice(0, -1)) {
      const view = cut(record, length);
      if (certainWinner(view)) {
        seen.early++;
        expect(certainWinner(view)).toBe(winnerOf(end));
        expect(contestOdds(view)).toBeCloseTo({ operators: 1, hvt: 0 }[seriesResultAt(end).winner] ?? 0.5, 12);
      } else if (certainWinner({ ...view, firstLeg: undefined })) seen.waited++;
    }
  }
  expect(Math.min(seen.waited, seen.early)).toBeGreaterThan(0);
});

test("a drawn series is reviewed as half a win", () => {
  const firstLeg = FIRST_LEGS["a team lost in the fight"];
  const legs = Array.from({ length: 60 }, (_, seed) => secondLeg("hard", firstLeg, seed));
  const { start, parts, result } = review(legs.find((leg) => seriesResultAt(fold(leg).position).winner === null));
  expect(result).toBe(0.5);
  expect(Object.values(parts).reduce((sum, part) => sum + part, start)).toBeCloseTo(0.5, 9);
});
