import { apply } from "./apply.ts";
import { chanceStep, pick, type Random } from "./chance.ts";
import { choicesOf } from "./choices.ts";
import { actorOf, startingPosition, type Position } from "./position.ts";
import { orThrow } from "./result.ts";
import { GAUNTLET_LENGTH, type Settings } from "./settings.ts";
import { RECORD_FORMAT, type MatchRecord, type Step } from "./step.ts";

/** A repeatable `Random` for tests and benchmarks. A live match must not use it: its output can be foretold. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

/** Any legal step, by whoever is next, or `null` once the match is over. */
export function randomStep(position: Position, random: Random): Step | null {
  const actor = actorOf(position);
  if (actor === null) return null;
  if (actor === "chance") return chanceStep(position, random);
  if (position.phase.kind !== "arrange") return pick(choicesOf(position, actor), random);
  const hand = [...position.hand];
  const cards = Array.from({ length: GAUNTLET_LENGTH }).flatMap(() => hand.splice(random(hand.length), 1));
  return { type: "arrange", cards };
}

/** A whole match of random legal steps. */
export function randomMatch(settings: Settings, random: Random): MatchRecord {
  const steps: Step[] = [];
  let position = startingPosition(settings);
  for (let step = randomStep(position, random); step; step = randomStep(position, random)) {
    steps.push(step);
    position = orThrow(apply(position, step));
  }
  return { format: RECORD_FORMAT, ...settings, steps };
}
