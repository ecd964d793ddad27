import { startingPosition } from "@hvt/rules";
import { expect, test } from "vitest";
import { describeMove } from "./index.ts";

const position = { ...startingPosition({ mode: "duel", difficulty: "medium" }), gauntlet: ["rigged-infrastructure"] };

test.each([
  [{ type: "deploy", operator: "kai-brennan" }, "Deploy Longshot"],
  [{ type: "heal", medic: "amara-diallo", operator: "dario-vasquez" }, "Heal Breach with Diallo"],
  [{ type: "heal", medic: "amara-diallo", operator: "amara-diallo" }, "Self-heal with Diallo"],
  [{ type: "variable", number: 2 }, "Pick Gas in the ducts (4+)"],
  [{ type: "arrange", cards: ["ambush", null, null, null, null] }, "Lock in the challenges"],
])("%j is put in words", (step, words) => {
  expect(describeMove(position, step)).toBe(words);
});
