import type { ActionRoll, Die, Moment, Outcome } from "@hvt/rules";
import { wordsFor } from "@hvt/text";
import { t } from "@hvt/text/words/cards";
import type { Sound } from "../device/sound.ts";
import type { IconName } from "../ui/icons.ts";

const SIGNS: Record<Outcome, { icon: IconName; solid?: boolean; sound: Sound }> = {
  kia: { icon: "skull", sound: "kia" },
  wound: { icon: "droplet", solid: true, sound: "wound" },
  clear: { icon: "check", sound: "good" },
  crit: { icon: "sparkles", solid: true, sound: "crit" },
  fail: { icon: "x", sound: "miss" },
  heal: { icon: "heart-pulse", sound: "good" },
  recover: { icon: "rotate-ccw", sound: "good" },
  miss: { icon: "x", sound: "miss" },
  hit: { icon: "crosshair", sound: "hit" },
};

export const OUTCOMES = wordsFor(Object.keys(SIGNS) as Outcome[], (outcome) => ({
  ...SIGNS[outcome],
  word: t(`outcome.${outcome}`),
}));

/** A roll that has been made. */
export interface Rolled {
  readonly roll: ActionRoll;
  readonly die: Die;
  readonly outcome: Outcome;
  /** The turn of the confrontation, or 0 in the gauntlet. */
  readonly turn: number;
}

export function rollsIn(moments: readonly Moment[]): Rolled[] {
  return moments.flatMap(({ before: { phase, turn }, step }) =>
    step.type === "roll" && phase.kind === "roll" && phase.roll.kind !== "profile"
      ? [{ roll: phase.roll, die: step.die, outcome: phase.roll.faces[step.die], turn }]
      : [],
  );
}
