import { pick } from "@hvt/rules";
import type { EmblemName } from "./emblems.ts";
import { noiseFrom, PATTERNS, TERRAINS, type Pattern, type Terrain } from "./geometry.ts";

export type Palette = readonly [light: string, mid: string, dark: string];

/** All that a card's art is drawn from. */
export interface Look {
  readonly emblem: EmblemName;
  readonly palette: Palette;
  readonly pattern: Pattern;
  readonly terrain: Terrain;
  readonly seed: string;
}

export function seededLook(seed: string, emblem: EmblemName, palette: Palette): Look {
  const noise = noiseFrom(seed);
  const random = (bound: number) => Math.floor(noise() * bound);
  return { emblem, palette, seed, pattern: pick(PATTERNS, random), terrain: pick(TERRAINS, random) };
}

export function paletteStyle([light, mid, dark]: Palette): Record<`--${string}`, string> {
  return { "--light": light, "--mid": mid, "--dark": dark };
}
