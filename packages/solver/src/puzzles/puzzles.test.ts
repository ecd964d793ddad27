import { choicesOf, deckOf, fold, PRESETS, redact } from "@hvt/rules";
import { describe, expect, test } from "vitest";
import { rateMoves } from "../index.ts";
import { branchesOf, findPuzzle, puzzleAt, puzzleCode, puzzlesOfDeal, readPuzzleCode } from "./index.ts";
import { obviousMoves } from "./obvious.ts";
import { PUZZLES } from "./samples.ts";

const FOUND = Array.from({ length: 60 }).flatMap((_, deal) => puzzlesOfDeal("bb", deal));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const gap = (one, other) => Math.abs(one.value - other.value);

test("there are puzzles for both sides, under Standard and Versus rules and in second legs", () => {
  const contest = ({ view }) => (view.firstLeg ? "second leg" : (view.options.variables ?? "standard"));
  expect(new Set(FOUND.map(({ side }) => side))).toEqual(new Set(["operators", "hvt"]));
  expect(new Set(FOUND.map(contest))).toEqual(new Set(["standard", "once", "second leg"]));
});

test("the answer leads every other move by two points, and no obvious move is right", () => {
  for (const { view, side, answer, answers, trap } of FOUND) {
    const { position } = fold(view);
    const moves = rateMoves(view);
    const obvious = obviousMoves(position, choicesOf(position, side));
    expect(answer).toEqual(moves[0]);
    expect(gap(answer, moves[answers])).toBeGreaterThanOrEqual(0.02);
    expect(answers === 1 || answer.step.type === "variable").toBe(true);
    expect(obvious).toContainEqual(trap.step);
    for (const { step } of moves.slice(0, answers)) expect(obvious).not.toContainEqual(step);
  }
});

test("only a warm-up has a single wrong move", () => {
  const tossUps = FOUND.filter(({ moves, answers }) => moves.length - answers === 1);
  expect(new Set(tossUps.map(({ level, view }) => view.firstLeg ?? level))).toEqual(new Set([1]));
});

test("an operators' puzzle holds no face-down card, and has one answer whatever those cards are", () => {
  const early = FOUND.filter(({ side, view }) => side === "operators" && fold(view).position.cleared < 4);
  expect(early.length).toBeGreaterThan(5);
  for (const { view, code, moves } of early) {
    const { hand, gauntlet, cleared } = fold(readPuzzleCode(code)).position;
    expect([...hand, ...gauntlet.slice(cleared + 1)].filter(Boolean)).toEqual([]);
    const unseen = deckOf(view).challenges.ids.filter((card) => !gauntlet.includes(card));
    for (const pile of [unseen, unseen.toReversed()]) {
      const cards = gauntlet.map((card, slot) => card ?? pile[slot]);
      const open = { ...view, steps: view.steps.map((step) => (step.type === "arrange" ? { ...step, cards } : step)) };
      expect(puzzleAt(open).moves).toEqual(moves);
      expect(readPuzzleCode(puzzleCode(open))).toEqual(view);
    }
  }
});

test("the chances under a move's six faces average to the move's own", () => {
  for (const { view, answer, trap } of FOUND.filter(({ answer: { step } }) => step.type !== "variable")) {
    for (const { step, value } of [answer, trap]) {
      const byFace = branchesOf(view, step).flatMap((branch) => branch.faces.map((die) => [die, branch.value]));
      expect(byFace.map(([die]) => die)).toEqual([1, 2, 3, 4, 5, 6]);
      expect(mean(byFace.map(([, each]) => each))).toBeCloseTo(value, 9);
    }
  }
});

test("a 6 is not given as the reason when it would heal the obvious operator too", () => {
  const view = readPuzzleCode("1000c95fi200000000gf7321224001133315EE");
  const { answer, trap, kind } = puzzleAt(view);
  const healthOf = ({ step }) => fold(view).position.team.find(({ id }) => id === step.operator).health;
  expect([healthOf(answer), healthOf(trap), kind]).toEqual(["wounded", "wounded", "spare-attacker"]);
});

test("higher levels have narrower leads and more wrong moves", () => {
  const [easy, hard] = [FOUND.filter(({ level }) => level === 1), FOUND.filter(({ level }) => level >= 4)];
  const leads = (puzzles) => mean(puzzles.map(({ lead }) => lead));
  const guesses = (puzzles) => mean(puzzles.map(({ answers, moves }) => answers / moves.length));
  expect(leads(easy)).toBeGreaterThan(1.5 * leads(hard));
  expect(guesses(easy)).toBeGreaterThan(guesses(hard) + 0.05);
});

test("a search gives what was asked for, the same for one seed, and nothing that has been seen", () => {
  const wish = { level: 2, side: "hvt", unlike: ["spare-attacker"] };
  const puzzle = findPuzzle("02", wish);
  expect(puzzle).toMatchObject({ level: 2, side: "hvt" });
  expect(puzzle.kind).not.toBe("spare-attacker");
  expect(findPuzzle("02", wish).code).toBe(puzzle.code);
  expect(findPuzzle("02", { ...wish, seen: [puzzle.code] }).code).not.toBe(puzzle.code);
  expect(() => findPuzzle("02", { level: 6 })).toThrow("There is no level 6.");
});

describe("a code", () => {
  const KEPT = PUZZLES["spare-attacker"];

  test("holds the whole position", () => {
    for (const { view, code } of FOUND) expect(readPuzzleCode(code)).toEqual(view);
  });

  test("that was handed out goes on opening the same puzzle", () => {
    const { answer, trap } = puzzleAt(readPuzzleCode(KEPT));
    expect([answer.step, trap.step]).toEqual([
      { type: "deploy", operator: "piotr-czarny" },
      { type: "deploy", operator: "jens-thorvald" },
    ]);
    expect(answer.value).toBeCloseTo(0.8190207, 6);
  });

  test("is refused if it is cut short, or any character is changed", () => {
    const damaged = Array.from(KEPT).flatMap((character, index) => [
      KEPT.slice(0, index),
      ...["0", "1", "Z", "é"]
        .filter((other) => other !== character)
        .map((other) => KEPT.slice(0, index) + other + KEPT.slice(index + 1)),
    ]);
    expect(damaged.filter((code) => readPuzzleCode(code))).toEqual([]);
  });

  test("is refused where nobody has a choice, or the HVT player's own cards are missing", () => {
    const view = readPuzzleCode(KEPT);
    const rolling = { ...view, steps: [...view.steps, puzzleAt(view).answer.step] };
    const blindfolded = redact(readPuzzleCode(PUZZLES["deny-heal"]), "operators");
    for (const record of [rolling, blindfolded]) expect(readPuzzleCode(puzzleCode(record))).toBeNull();
    expect(() => puzzleCode({ ...view, options: { ...PRESETS.versus, pressure: "double" } })).toThrow("no puzzle code");
  });
});
