import { sameJson } from "../deck/differences.ts";
import { optionsInForce } from "../settings.ts";
import type { MatchRecord } from "./record.ts";
import { fold } from "./replay.ts";

export type Difference =
  | { readonly part: "players" | "result" | "settings" | "proof" }
  | {
      readonly part: "steps";
      /** The index of the first step that differs, or that only one of the records has. */
      readonly step: number;
    };

function partsOf(record: MatchRecord) {
  const { format, deck, mode, difficulty, players, proof, carried = 0, firstLeg } = record;
  const { phase } = fold(record).position;
  return {
    players,
    result: phase.kind === "over" && { phase, void: record.void === true },
    settings: {
      format,
      deck,
      mode,
      difficulty,
      options: optionsInForce(record),
      pickedTeam: record.pickedTeam === true,
      carried,
      delegated: record.delegated ?? [],
      firstLeg,
    },
    proof,
  };
}

/** Where two legal records of one match disagree. An option that is left out equals its default. */
export function differencesBetween(one: MatchRecord, other: MatchRecord): Difference[] {
  const [first, second] = [partsOf(one), partsOf(other)];
  const parts = (["players", "result", "settings", "proof"] as const).filter(
    (part) => !sameJson(first[part], second[part]),
  );
  const longer = one.steps.length > other.steps.length ? one : other;
  const step = longer.steps.findIndex((_, index) => !sameJson(one.steps[index], other.steps[index]));
  return [...parts.map((part) => ({ part })), ...(step >= 0 ? [{ part: "steps", step } as const] : [])];
}
