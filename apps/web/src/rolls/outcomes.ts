import type { ActionRoll, Die, Moment, Outcome } from "@hvt/rules";
import type { Sound } from "../device/sound.ts";
import type { IconName } from "../ui/icons.ts";

export const OUTCOMES: Record<Outcome, { word: string; icon: IconName; solid?: boolean; sound: Sound }> = {
  kia: { word: "KIA", icon: "skull", sound: "kia" },
  wound: { word: "Wound", icon: "droplet", solid: true, sound: "wound" },
  clear: { word: "Clear", icon: "check", sound: "good" },
  crit: { word: "Crit", icon: "sparkles", solid: true, sound: "crit" },
  fail: { word: "Fail", icon: "x", sound: "miss" },
  heal: { word: "Heal", icon: "heart-pulse", sound: "good" },
  recover: { word: "Active", icon: "rotate-ccw", sound: "good" },
  miss: { word: "Miss", icon: "x", sound: "miss" },
  hit: { word: "Hit", icon: "crosshair", sound: "hit" },
};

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
