import { expect, test } from "vitest";
import { enlist, STANDARD_DECK, startingPosition, variablesPlayAlike } from "../index.ts";

const [SNIPER, DEMO, MEDIC] = ["kai-brennan", "dario-vasquez", "amara-diallo"];

/** Overwatch Position prints more than one number, and of these three only the Sniper is Good at it. */
function atOverwatch(team, options = {}) {
  return {
    ...startingPosition({ mode: "duel", difficulty: "medium", options }),
    phase: { kind: "variable" },
    target: "gregor-vanchev",
    gauntlet: ["overwatch-position", null, null, null, null],
    team: Object.entries(team).map(([id, state]) => ({ ...enlist(STANDARD_DECK, id), ...state })),
  };
}

const wounded = { health: "wounded" };

test.each([
  ["nobody is Good at the card", { [DEMO]: {}, [MEDIC]: {} }, true],
  ["someone is Good at it", { [SNIPER]: {}, [DEMO]: {} }, false],
  ["the one who is Good at it is KIA", { [SNIPER]: { health: "kia" }, [DEMO]: {} }, true],
  ["they are Wounded, and a Medic could heal them first", { [SNIPER]: wounded, [MEDIC]: {} }, false],
  ["they are Wounded, and the Medic has no heals left", { [SNIPER]: wounded, [MEDIC]: { heals: 0 } }, true],
])("whether the variables play alike when %s", (_case, team, alike) => {
  expect(variablesPlayAlike(atOverwatch(team))).toBe(alike);
});

test("marked criticals tell variables apart, whatever the team", () => {
  expect(variablesPlayAlike(atOverwatch({ [DEMO]: {}, [MEDIC]: {} }, { criticals: "marked" }))).toBe(false);
});

test("there is nothing to compare once the variable is picked", () => {
  expect(variablesPlayAlike({ ...atOverwatch({ [DEMO]: {} }), phase: { kind: "deploy" }, variable: 1 })).toBe(false);
});
