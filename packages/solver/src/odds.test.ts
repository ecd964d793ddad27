import { readFileSync } from "node:fs";
import {
  actorOf,
  chanceStep,
  choicesOf,
  cut,
  DIFFICULTY_IDS,
  fold,
  GAUNTLET_LENGTH,
  OPTION_VALUES,
  redact,
  STANDARD_DECK,
  startingPosition,
  winnerOf,
} from "@hvt/rules";
import { largestDeck, randomMatch, randomStep, seededRandom } from "@hvt/rules/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { botMoveAt } from "./bots.ts";
import { blindOdds, certainWinner, odds, rateMoves, rateTargets } from "./index.ts";
import { bruteForce } from "./plain-search.ts";
import { after, valueOf } from "./value.ts";

const vectorsIn = (name) =>
  readFileSync(new URL(`../../../tests/vectors/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const options = fc.record(
  Object.fromEntries(Object.entries(OPTION_VALUES).map(([name, values]) => [name, fc.constantFrom(...values)])),
);
const modes = fc.constantFrom("solo", "duel");
const check = (property, numRuns) => fc.assert(property, { seed: 2060, numRuns, endOnFailure: true });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const extend = (record, ...steps) => ({ ...record, steps: [...record.steps, ...steps] });

/** Checks every cut of a match: `open` from one challenge on, and `blind` from another. */
function expectBruteForce(record, openFrom, blindFrom) {
  const value = bruteForce();
  fold(record).moments.forEach(({ after: position }, step) => {
    if (position.gauntlet.length === 0 || position.cleared < openFrom) return;
    const soFar = cut(record, step + 1);
    const { open, blind } = odds(soFar);
    expect(open).toBeCloseTo(value(position), 10);
    if (position.cleared >= blindFrom) expect(blind).toBeCloseTo(value(fold(redact(soFar, "spectator")).position), 10);
  });
}

test.each([
  ["odds.jsonl", 36],
  ["versus-odds.jsonl", 16],
])("the odds agree with every vector of %s", (name, count) => {
  const vectors = vectorsIn(name);
  expect(vectors).toHaveLength(count);
  for (const { record, expect: wanted } of vectors) {
    expect(odds(record)).toEqual({ open: expect.closeTo(wanted.open, 9), blind: expect.closeTo(wanted.blind, 9) });
  }
});

describe("the odds agree with a brute-force search at every step", () => {
  test.each([
    ["easy", 5, 2, 3],
    ["medium", 10, 0, 3],
    ["hard", 16, 0, 3],
    ["impossible", 12, 0, 2],
  ])("on %s", async (difficulty, runs, openFrom, blindFrom) => {
    const property = fc.property(modes, fc.noBias(options), fc.integer(), (mode, chosen, seed) => {
      expectBruteForce(randomMatch({ mode, difficulty, options: chosen }, seededRandom(seed)), openFrom, blindFrom);
    });
    await check(property, runs);
  });

  test.each(["last-resort", "always"])("with two Medics and woundedDeploy %s", (woundedDeploy) => {
    const random = seededRandom(4);
    const settings = { mode: "duel", difficulty: "medium", options: { woundedDeploy, roster: "all" } };
    const team = { type: "team", cards: ["amara-diallo", "kai-brennan", "the-medic"] };
    let record = extend(cut(randomMatch(settings, random), 1), team);
    for (let step; (step = randomStep(fold(record).position, random));) record = extend(record, step);
    expectBruteForce(record, 0, 3);
  });
});

describe("on the largest deck", () => {
  const deck = largestDeck(STANDARD_DECK, seededRandom(1));

  test.each([
    ["solo", "impossible", 1],
    ["duel", "impossible", 1],
    ["duel", "hard", 3],
  ])("the odds of a %s on %s agree with a brute-force search", (mode, difficulty, blindFrom) => {
    const random = seededRandom(2);
    const matches = Array.from({ length: 50 }, () => fold(randomMatch({ mode, difficulty }, random, deck), deck));
    const { moments } = matches.find(({ position }) => position.turn > 0);
    const value = bruteForce();
    for (const { after: position } of moments.filter(({ after }) => after.gauntlet.length > 0)) {
      expect(valueOf(position, "open")).toBeCloseTo(value(position), 10);
      if (position.cleared < blindFrom) continue;
      const gauntlet = position.gauntlet.map((card, slot) => (slot <= position.cleared ? card : null));
      expect(valueOf(position, "blind")).toBeCloseTo(value({ ...position, gauntlet }), 10);
    }
  });

  test("the strongest bots play a duel to its end", () => {
    const random = seededRandom(3);
    let position = startingPosition({ mode: "duel", difficulty: "hard" }, deck);
    while (!winnerOf(position))
      position = after(position, chanceStep(position, random) ?? botMoveAt(position, 3, random));
    expect(position.cleared).toBeGreaterThan(0);
  });
});

test("what is solved for one deck is not used for another with the same ids", () => {
  const record = cut(randomMatch({ mode: "solo", difficulty: "impossible" }, seededRandom(5)), 4);
  const difficulties = { impossible: { operators: 1, hp: 1, shots: 3 } };
  const values = [STANDARD_DECK, { ...STANDARD_DECK, difficulties }].map((deck) => {
    const { position } = fold(record, deck);
    expect(valueOf(position, "open")).toBeCloseTo(bruteForce()(position), 10);
    return valueOf(position, "open");
  });
  expect(values[0]).not.toBeCloseTo(values[1], 4);
});

describe("a duel cut short", () => {
  const record = randomMatch({ mode: "duel", difficulty: "hard" }, seededRandom(7));

  test("has blind from its target on, and open from its draw on", () => {
    const known = (length) => Object.values(odds(cut(record, length))).map((value) => value !== null);
    expect([0, 2, 3, 4].map(known)).toEqual([
      [false, false],
      [false, false],
      [false, true],
      [true, true],
    ]);
  });

  test("has the same blind in every view, and open only once nothing to come is hidden", () => {
    for (let length = 4; length <= record.steps.length; length++) {
      const full = cut(record, length);
      const { cleared, phase } = fold(full).position;
      const allUp = cleared >= GAUNTLET_LENGTH - 1 || phase.kind === "over";
      expect(odds(redact(full, "operators"))).toEqual({ open: allUp ? odds(full).open : null, blind: blindOdds(full) });
    }
  });

  test.each([0, 3, 6])("by a forfeit after %i steps is decided", (length) => {
    const forfeit = (side) => odds(extend(cut(record, length), { type: "forfeit", side, reason: "resign" }));
    expect(forfeit("hvt")).toEqual({ open: 1, blind: 1 });
    expect(forfeit("operators")).toEqual({ open: 0, blind: 0 });
  });
});

test("every legal move is rated by the odds that it leads to, best first", async () => {
  const property = fc.property(options, fc.integer(), (chosen, seed) => {
    const record = randomMatch({ mode: "duel", difficulty: "medium", options: chosen }, seededRandom(seed));
    fold(record).moments.forEach(({ before }, length) => {
      const soFar = cut(record, length);
      const side = actorOf(before);
      const moves = rateMoves(soFar);
      if (side === "chance") return expect(moves).toEqual([]);
      const sorted = (steps) => steps.map((step) => JSON.stringify(step)).sort();
      expect(sorted(moves.map(({ step }) => step))).toEqual(sorted(choicesOf(before, side)));
      const gains = moves.map(({ value }) => (side === "hvt" ? -value : value));
      expect(gains.every((gain, index) => index === 0 || gain < gains[index - 1] + 1e-11)).toBe(true);
      const measure = side === "hvt" && before.target ? "open" : "blind";
      for (const { step, value } of moves.filter((_, index) => index < 8 || index % 500 === 0)) {
        expect(value).toBeCloseTo(odds(extend(soFar, step))[measure], 11);
      }
    });
  });
  await check(property, 4);
});

test("targets that share a rating really do give the team the same fight", () => {
  const record = randomMatch({ mode: "solo", difficulty: "hard" }, seededRandom(11));
  const rated = rateTargets(cut(record, 2));
  const fightValue = (card) => {
    const { position } = fold(extend(cut(record, 2), { type: "target", card }));
    const opening = { ...position, cleared: GAUNTLET_LENGTH, phase: { kind: "attack" }, turn: 1, shots: 1 };
    return mean([0, 1, 2].map((profile) => bruteForce()({ ...opening, profile })));
  };
  expect(new Set(rated.map(({ card }) => card)).size).toBe(30);
  for (const alike of Map.groupBy(rated, ({ blind }) => blind).values()) {
    for (const { card } of alike) expect(fightValue(card)).toBeCloseTo(fightValue(alike[0].card), 11);
  }
  expect(() => rateTargets(cut(record, 1))).toThrow("before the team is dealt");
});

test("the winner is certain exactly when the odds are 0 or 1, in any view", async () => {
  let early = 0;
  const property = fc.property(modes, fc.constantFrom(...DIFFICULTY_IDS), fc.integer(), (mode, difficulty, seed) => {
    const record = randomMatch({ mode, difficulty }, seededRandom(seed));
    for (let length = 0; length <= record.steps.length; length++) {
      const view = redact(cut(record, length), "spectator");
      const winner = certainWinner(view);
      expect(winner).toBe({ 0: "hvt", 1: "operators" }[blindOdds(view)] ?? null);
      if (winner && length < record.steps.length) early++;
    }
  });
  await check(property, 40);
  expect(early).toBeGreaterThan(0);
});
