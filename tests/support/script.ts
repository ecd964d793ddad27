import { actorOf } from "@hvt/rules";
import { fairChance } from "@hvt/server";

export const TEAM = ["ren-takahashi", "dario-vasquez", "amara-diallo"];
export const [RAMPART, BREACH, DIALLO] = TEAM;
export const ORDER = [
  "overwatch-position",
  "infrastructure-maze",
  "security-patrol",
  "hostile-electronics",
  "system-failure",
];
export const DISCARDS = ["rigged-entry-points", "climate-conditions", "asset-complication"];
export const HAND = [ORDER[0], DISCARDS[0], ORDER[2], DISCARDS[1], ORDER[3], ORDER[1], ORDER[4], DISCARDS[2]];

/**
 * Chance for a Medium match, read from a script by how far the record has come, so that it survives a restart.
 * Past the end of `dice` every roll is a 6, and past the end of `aims` the target fires at the first living operator.
 */
export function scriptedChance({ team = TEAM, hand = HAND, dice = [], aims = [], shortlist } = {}) {
  return (match) => {
    const { position, record } = match;
    if (actorOf(position) !== "chance") return null;
    const count = (type) => record.steps.filter((step) => step.type === type).length;
    const living = position.team.find(({ health }) => health !== "kia");
    const steps = {
      scenario: { type: "scenario", card: "arms-shipment-interception" },
      team: { type: "team", cards: team },
      shortlist: shortlist && { type: "shortlist", cards: shortlist },
      draw: { type: "draw", cards: position.mode === "duel" ? hand : ORDER },
      target: { type: "target", card: "gregor-vanchev" },
      variable: { type: "variable", number: 2 },
      roll: { type: "roll", die: dice[count("roll")] ?? 6 },
      aim: { type: "aim", operator: aims[count("aim")] ?? living?.id },
    };
    return steps[position.phase.kind] ?? fairChance(match);
  };
}
