import { presetOf, type Settings } from "../settings.ts";

/** Ratings compare like with like, so only a Medium Versus series can be rated. */
export function canBeRated(settings: Settings, legs: number): boolean {
  return settings.mode === "duel" && legs === 2 && settings.difficulty === "medium" && presetOf(settings) === "versus";
}
