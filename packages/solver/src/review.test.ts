import { actorOf, cut, DIFFICULTY_IDS, FACES, fold, PRESETS, redact, winnerOf } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { blindOdds, odds, rateMoves, rateTargets, review } from "./index.ts";

const settings = fc.record({
  mode: fc.constantFrom("solo", "coop", "duel"),
  difficulty: fc.constantFrom(...DIFFICULTY_IDS),
  options: fc.constantFrom(...Object.values(PRESETS)),
});
const playable = settings.filter(({ mode, difficulty }) => mode !== "coop" || difficulty !== "impossible");
const matches = fc.tuple(playable, fc.integer()).map(([chosen, seed]) => randomMatch(chosen, seededRandom(seed)));
// Seven matches fit in the solver's cache, so the properties share the solving of each.
const SAMPLE = { seed: 2060, numRuns: 7, endOnFailure: true };
const forMatches = (check) =>
  fc.assert(
    fc.property(matches, (record) => void check(record, review(record))),
    SAMPLE,
  );

const sum = (values) => values.reduce((total, value) => total + value, 0);
const extend = (record, ...steps) => ({ ...record, steps: [...record.steps, ...steps] });
const RESIGN = { type: "forfeit", side: "operators", reason: "resign" };

test("the start plus the parts is the result", async () => {
  await forMatches((record, { start, parts, result }) => {
    expect(result).toBe(Number(winnerOf(fold(record).position) === "operators"));
    expect(start + sum(Object.values(parts))).toBeCloseTo(result, 9);
  });
});

test("no decision helps its own side", async () => {
  await forMatches((_, { points }) => {
    expect(points.filter(({ part, change }) => part === "operators" && change > 0)).toEqual([]);
    expect(points.filter(({ part, change }) => part === "hvt" && change < 0)).toEqual([]);
  });
});

test("each roll's luck averages zero over its faces", async () => {
  await forMatches((record) => {
    record.steps.forEach(({ type }, step) => {
      if (type !== "roll") return;
      const luck = FACES.map((die) => {
        const rolled = extend(cut(record, step), { type, die });
        const { points } = review(winnerOf(fold(rolled).position) ? rolled : extend(rolled, RESIGN));
        return points.find((point) => point.step === step && point.part === "dice").change;
      });
      expect(sum(luck)).toBeCloseTo(0, 9);
    });
  });
});

test("the hidden part is zero once the fifth card is up", async () => {
  const hidden = { before: [], after: [] };
  await forMatches((record, { points }) => {
    const { moments } = fold(record);
    for (const point of points) hidden[moments[point.step].before.cleared >= 4 ? "after" : "before"].push(point.hidden);
  });
  expect(new Set(hidden.after)).toEqual(new Set([0]));
  expect(hidden.before.some((change) => change !== 0)).toBe(true);
});

test("the graph is open from the draw on, and each change is its maker's", async () => {
  await forMatches((record, { points }) => {
    const draw = record.steps.findIndex(({ type }) => type === "draw");
    const wanted = fold(record).moments.map(({ before }, step) => ({
      step,
      value: odds(cut(record, step + 1)).open,
      part: step === draw ? null : actorOf(before).replace("chance", "dice"),
    }));
    expect(points).toMatchObject(wanted.slice(draw));
  });
});

test("each side's costliest call is its largest gap to the best move", async () => {
  await forMatches((record, { costliest }) => {
    for (const side of ["operators", "hvt"]) {
      const calls = fold(record).moments.flatMap(({ before, step: played }, step) => {
        if (actorOf(before) !== side || played.type === "target") return [];
        const moves = rateMoves(cut(record, step));
        const { value } = moves.find((move) => JSON.stringify(move.step) === JSON.stringify(played));
        return { step, played, better: moves[0].step, cost: Math.abs(moves[0].value - value) };
      });
      const [worst] = calls.filter(({ cost }) => cost > 1e-12).sort((a, b) => b.cost - a.cost);
      expect(costliest[side]).toEqual(worst ? { ...worst, cost: expect.closeTo(worst.cost, 9) } : null);
    }
  });
});

const duel = randomMatch({ mode: "duel", difficulty: "hard" }, seededRandom(5));

test("the target is rated against the lowest of all", () => {
  const [lowest] = rateTargets(duel);
  const blind = blindOdds(cut(duel, 3));
  expect(review(duel).target).toEqual({ card: duel.steps[2].card, blind, lowest, cost: blind - lowest.blind });
});

test("a forfeit is a part of its own", () => {
  const { start, parts } = review(extend(cut(duel, 4), RESIGN));
  expect(parts).toEqual({ dice: 0, operators: 0, hvt: 0, hidden: 0, forfeit: -start });
});

test("a match that runs, ended before its draw or hides cards has no review", () => {
  expect(review(cut(duel, 6))).toBeNull();
  expect(review(extend(cut(duel, 3), RESIGN))).toBeNull();
  expect(review(extend(redact(cut(duel, 6), "operators"), RESIGN))).toBeNull();
});
