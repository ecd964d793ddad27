import { PACE } from "@hvt/protocol";
import { watchEffect } from "vue";
import { preferences } from "../device/preferences.ts";

export type Beat = keyof typeof PACE;

const SPEEDS = { normal: 1, fast: 0.5, instant: 0.15 };

/** In milliseconds, at the animation speed that the player has chosen. */
export function durationOf(beat: Beat): number {
  return PACE[beat] * SPEEDS[preferences.speed];
}

/** Gives the style sheets each duration as a variable, such as `--pace-tumble`. */
export function sharePaceWithStyles(): void {
  watchEffect(() => {
    for (const beat of Object.keys(PACE) as Beat[])
      document.documentElement.style.setProperty(`--pace-${beat}`, `${durationOf(beat)}ms`);
  });
}
