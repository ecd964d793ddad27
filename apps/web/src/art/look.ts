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
  /** The archetype's emblem, pinned beside an operator's own. */
  readonly badge?: EmblemName;
  readonly night?: boolean;
}

/** A table by card id. It is a Map because a deck may call a card anything, "constructor" included. */
export function byCard<Value>(table: Record<string, Value>): ReadonlyMap<string, Value> {
  return new Map(Object.entries(table));
}

export function seededLook(seed: string, emblem: EmblemName, palette: Palette): Look {
  const noise = noiseFrom(seed);
  const random = (bound: number) => Math.floor(noise() * bound);
  return { emblem, palette, seed, pattern: pick(PATTERNS, random), terrain: pick(TERRAINS, random) };
}

export function paletteStyle([light, mid, dark]: Palette): Record<`--${string}`, string> {
  return { "--light": light, "--mid": mid, "--dark": dark };
}
