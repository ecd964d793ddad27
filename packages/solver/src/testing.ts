import {
  actorOf,
  chanceStep,
  fold,
  RECORD_FORMAT,
  redact,
  standingOf,
  stepsForSecondLeg,
  winnerOf,
  type MatchRecord,
  type Random,
  type Side,
  type Step,
} from "@hvt/rules";
import { botMove, type Strength } from "./bots.ts";
import { found } from "./lookup.ts";
import { after, isOpen, valueOf } from "./value.ts";

type Rules = Pick<MatchRecord, "difficulty" | "options" | "firstLeg">;

/** A whole duel between two bots, each given only its own view. It begins with the `carried` steps. */
export function botDuel(
  settings: Rules,
  strengths: Readonly<Record<Side, Strength>>,
  chance: Random,
  random: Random,
  carried: readonly Step[] = [],
): MatchRecord {
  const steps = [...carried];
  const record: MatchRecord = { format: RECORD_FORMAT, mode: "duel", ...settings, steps };
  let position = fold(record).position;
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

/** Both legs of a series. The bot of strength `first` has the operators in the first. */
export function botSeries(
  settings: Rules,
  [first, second]: readonly [Strength, Strength],
  chance: Random,
  random: Random,
): [MatchRecord, MatchRecord] {
  const one = botDuel(settings, { operators: first, hvt: second }, chance, random);
  const again = { ...settings, firstLeg: standingOf(fold(one).position) };
  return [one, botDuel(again, { operators: second, hvt: first }, chance, random, stepsForSecondLeg(one))];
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

export { PUZZLES } from "./puzzles/samples.ts";
