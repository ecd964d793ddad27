import {
  actorOf,
  chanceStep,
  fold,
  RECORD_FORMAT,
  redact,
  startingPosition,
  winnerOf,
  type MatchRecord,
  type Random,
  type Settings,
  type Side,
  type Step,
} from "@hvt/rules";
import { botMove, type Strength } from "./bots.ts";
import { found } from "./lookup.ts";
import { after, isOpen, valueOf } from "./value.ts";

/** A whole duel between two bots, each given only its own view. */
export function botDuel(
  settings: Omit<Settings, "mode">,
  strengths: Readonly<Record<Side, Strength>>,
  chance: Random,
  random: Random,
): MatchRecord {
  const steps: Step[] = [];
  const record: MatchRecord = { format: RECORD_FORMAT, mode: "duel", ...settings, steps };
  let position = startingPosition(record);
  while (!winnerOf(position)) {
    const actor = actorOf(position);
    const step =
      actor === "operators" || actor === "hvt"
        ? botMove(redact(record, actor), strengths[actor], random)
        : found(chanceStep(position, chance) ?? undefined);
    steps.push(step);
    position = after(position, step);
  }
  return record;
}

/**
 * A finished match's result with the luck of its dice taken out. That luck averages zero,
 * so over many matches this has the mean of the plain result, and far less spread.
 */
export function resultWithoutLuck(record: MatchRecord): number {
  const { moments, position } = fold(record);
  return moments
    .filter(({ before }) => actorOf(before) === "chance" && isOpen(before))
    .reduce(
      (result, roll) => result - valueOf(roll.after, "open") + valueOf(roll.before, "open"),
      valueOf(position, "open"),
    );
}
