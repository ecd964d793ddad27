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

/** Whether two JSON values are equal, whatever the order of their keys. */
function same(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => same(Reflect.get(one, key), Reflect.get(other, key)));
}

function partsOf(record: MatchRecord) {
  const { format, mode, difficulty, players, proof } = record;
  const { phase } = fold(record).position;
  return {
    players,
    result: phase.kind === "over" && { phase, void: record.void === true },
    settings: { format, mode, difficulty, options: optionsInForce(record), pickedTeam: record.pickedTeam === true },
    proof,
  };
}

/** Where two legal records of one match disagree. An option that is left out equals its default. */
export function differencesBetween(one: MatchRecord, other: MatchRecord): Difference[] {
  const [first, second] = [partsOf(one), partsOf(other)];
  const parts = (["players", "result", "settings", "proof"] as const).filter(
    (part) => !same(first[part], second[part]),
  );
  const longer = one.steps.length > other.steps.length ? one : other;
  const step = longer.steps.findIndex((_, index) => !same(one.steps[index], other.steps[index]));
  return [...parts.map((part) => ({ part })), ...(step >= 0 ? [{ part: "steps", step } as const] : [])];
}
