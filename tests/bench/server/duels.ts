import { actorOf, apply, keyedStep, startingPosition } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";

export const SETTINGS = { mode: "duel", difficulty: "medium" };
export const NAMES = { hvt: "Mara", operators: "Jonah" };

/** Both servers hash their dice from this and the players' seeds, so the seeds alone pick the duel. */
export const SECRET = "5eed".repeat(16);

/** A duel of random legal moves, worked out beforehand. Each move knows the record's length before and after it. */
export function seededDuel(number) {
  const seeds = [2 * number, 2 * number + 1].map((seed) => seed.toString(16).padStart(32, "0"));
  const random = seededRandom(number);
  const steps = [];
  const moves = [];
  let position = startingPosition(SETTINGS);
  for (let side = actorOf(position); side !== null; side = actorOf(position)) {
    const at = steps.length;
    const step = keyedStep({ secret: SECRET, seeds }, position, at) ?? randomStep(position, random);
    if (side !== "chance") moves.push({ side, step, at });
    steps.push(step);
    position = apply(position, step).value;
  }
  return {
    seeds,
    steps,
    moves: moves.map((move, index) => ({ ...move, after: moves[index + 1]?.at ?? steps.length })),
  };
}

export function seededDuels(first, count) {
  return Array.from({ length: count }, (_, index) => seededDuel(first + index));
}
