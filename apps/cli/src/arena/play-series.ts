import {
  actorOf,
  apply,
  chanceStep,
  fold,
  orThrow,
  PRESETS,
  RECORD_FORMAT,
  redact,
  SIDES,
  standingOf,
  stepsForSecondLeg,
  type Difficulty,
  type MatchRecord,
  type Random,
  type Side,
} from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import type { Contender } from "./contender.ts";

export type Pair<Item> = readonly [Item, Item];

const SEEDS = 2 ** 32;

interface Chances {
  readonly dice: Random;
  /** Apart from the dice, so that what the built-in bots draw does not move them. */
  readonly bots: Random;
}

async function playLeg(start: MatchRecord, bots: Record<Side, Contender>, chances: Chances): Promise<MatchRecord> {
  const steps = [...start.steps];
  const record = { ...start, players: SIDES.map((side) => ({ side, name: bots[side].name })), steps };
  let { position } = fold(record);
  for (;;) {
    const actor = actorOf(position);
    const step =
      actor === "operators" || actor === "hvt"
        ? await bots[actor].choose(redact(record, actor, position), actor, chances.bots)
        : chanceStep(position, chances.dice);
    if (!step) return record;
    position = orThrow(apply(position, step));
    steps.push(step);
  }
}

/** Both legs of a Versus series, in which `first` has the operators first. It draws twice from `seeds`, whoever plays. */
export async function playSeries(
  difficulty: Difficulty,
  [first, second]: Pair<Contender>,
  seeds: Random,
): Promise<Pair<MatchRecord>> {
  const chances = { dice: seededRandom(seeds(SEEDS)), bots: seededRandom(seeds(SEEDS)) };
  const start: MatchRecord = { format: RECORD_FORMAT, mode: "duel", difficulty, options: PRESETS.versus, steps: [] };
  const one = await playLeg(start, { operators: first, hvt: second }, chances);
  const steps = stepsForSecondLeg(one);
  const again = { ...start, carried: steps.length, firstLeg: standingOf(fold(one).position), steps };
  return [one, await playLeg(again, { operators: second, hvt: first }, chances)];
}
