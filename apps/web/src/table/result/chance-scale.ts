/** The chances that may end the axis or have a line across the graph, the most wanted first. */
const LEVELS = [0, 1, 0.5, 0.1, 0.9, 0.01, 0.99, 0.25, 0.75, 0.001, 0.999, 0.05, 0.95, 0.02, 0.98, 0.0001, 0.9999];
const FINEST = 0.0001;
/** A match that mostly keeps this far from both ends is drawn on an even scale. */
const EVEN_FROM = 0.15;

export interface ChanceScale {
  /** From 0 at the foot of the axis to 1 at its head. */
  readonly heightOf: (chance: number) => number;
  readonly levels: readonly number[];
  readonly stretched: boolean;
}

/**
 * An axis that spans only the chances that the match reached, and is stretched near 0 and 1 if it lived there.
 * `spacing` is the least share of the height between two levels.
 */
export function chanceScale(chances: readonly number[], spacing: number): ChanceScale {
  const margins = chances.map((chance) => Math.min(chance, 1 - chance)).filter((margin) => margin > 0);
  const usual = Math.max(FINEST, margins.sort((a, b) => a - b)[Math.floor(margins.length / 2)] ?? EVEN_FROM);
  const stretched = usual < EVEN_FROM;
  const warp = (chance: number) => (stretched ? Math.log((chance + usual) / (1 - chance + usual)) : chance);

  const foot = Math.max(0, ...LEVELS.filter((level) => level < Math.min(...chances)));
  const head = Math.min(1, ...LEVELS.filter((level) => level > Math.max(...chances)));
  const heightOf = (chance: number) =>
    (warp(Math.min(head, Math.max(foot, chance))) - warp(foot)) / (warp(head) - warp(foot));

  const levels = [foot, head];
  for (const level of LEVELS)
    if (levels.every((kept) => Math.abs(heightOf(kept) - heightOf(level)) >= spacing)) levels.push(level);
  return { heightOf, levels, stretched };
}
