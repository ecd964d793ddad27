import { actorOf, apply, cut, DIFFICULTY_IDS, fold, OPTION_VALUES, pick, redact, winnerOf } from "@hvt/rules";
import { randomMatch, randomStep, seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { quickMove } from "./index.ts";

const MEDIUM = { mode: "duel", difficulty: "medium" };

const everyOption = Object.entries(OPTION_VALUES).reduce(
  (all, [name, values]) => all.flatMap((options) => values.map((value) => ({ ...options, [name]: value }))),
  [{}],
);

test("a quick move is legal in every phase and under all options, from the mover's own view", () => {
  const random = seededRandom(1);
  const played = new Set();
  for (const options of everyOption) {
    const record = randomMatch({ mode: "duel", difficulty: pick(DIFFICULTY_IDS, random), options }, random);
    fold(record).moments.forEach(({ before }, length) => {
      if (actorOf(before) === "chance") return;
      const step = quickMove(redact(cut(record, length), actorOf(before)), random);
      expect(apply(before, step)).toMatchObject({ ok: true });
      played.add(step.type);
    });
  }
  expect([...played].sort()).toEqual(["aim", "arrange", "attack", "deploy", "heal", "recover", "target", "variable"]);
});

/** How often this side wins against random moves. */
function winRate(side, move) {
  const duels = 1500;
  let wins = 0;
  for (let seed = 0; seed < duels; seed++) {
    const random = seededRandom(seed);
    const record = { ...randomMatch(MEDIUM, random), steps: [] };
    let { position } = fold(record);
    while (!winnerOf(position)) {
      const step = move && actorOf(position) === side ? move(record, random) : randomStep(position, random);
      record.steps.push(step);
      position = apply(position, step).value;
    }
    wins += Number(winnerOf(position) === side);
  }
  return wins / duels;
}

test.each(["operators", "hvt"])("quick moves win more often than random ones, as %s", (side) => {
  expect(winRate(side, quickMove) - winRate(side)).toBeGreaterThan(0.03);
});

test("there is no quick move when chance is next, or for a hand that the view hides", () => {
  const record = randomMatch(MEDIUM, seededRandom(1));
  expect(() => quickMove(cut(record, 3), seededRandom(1))).toThrow("no player's move");
  expect(() => quickMove(redact(cut(record, 4), "operators"), seededRandom(1))).toThrow("hides the cards");
});
