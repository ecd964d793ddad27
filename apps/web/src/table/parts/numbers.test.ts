import { enlist, hardestVariable, PRESETS, STANDARD_DECK, startingPosition } from "@hvt/rules";
import { expect, test } from "vitest";
import { cardsToNumber, numberEffects } from "./numbers.ts";

const GAUNTLET = ["ambush", "rigged-entry-points", "disinformation", "system-failure", "hostile-contact"];
const atSecondCard = {
  ...startingPosition({ mode: "duel", difficulty: "medium", options: PRESETS.versus }),
  phase: { kind: "variable" },
  team: ["dario-vasquez", "amara-diallo"].map((id) => enlist(STANDARD_DECK, id)),
  gauntlet: GAUNTLET,
  cleared: 1,
  spent: [2],
};

test("each number shows the best operator's roll, its mark, and whether it is spent", () => {
  expect(numberEffects(atSecondCard, "rigged-entry-points")).toEqual([
    { die: 1, needs: 3, tag: "crit-fail", spent: false },
    { die: 2, needs: 4, spent: true },
    { die: 3, needs: 3, spent: false },
    { die: 4, needs: 4, tag: "crit-success", spent: false },
    { die: 5, needs: 3, spent: false },
    { die: 6, needs: 4, spent: false },
  ]);
});

test("the hardest variable is never a spent one, and heals only if no other is as high", () => {
  const hardest = (spent) => hardestVariable(STANDARD_DECK, "rigged-entry-points", spent);
  expect([[], [2], [2, 6]].map(hardest)).toEqual([2, 6, 4]);
});

test("only someone who knows the gauntlet gets a plan, for the cards that have no number yet", () => {
  expect(cardsToNumber(atSecondCard).map(({ place }) => place)).toEqual([2, 3, 4, 5]);
  expect(cardsToNumber({ ...atSecondCard, gauntlet: GAUNTLET.with(4, null) })).toEqual([]);
  expect(cardsToNumber({ ...atSecondCard, options: PRESETS.tactical })).toEqual([]);
});
