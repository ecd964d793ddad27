import type { OperatorId } from "../deck/cards.ts";
import type { Faces } from "../die.ts";
import type { Health } from "./member.ts";
import type { Profile } from "./position.ts";

export type Outcome = "kia" | "wound" | "clear" | "crit" | "fail" | "heal" | "recover" | "miss" | "hit";

interface Check<Kind extends string> {
  readonly kind: Kind;
  /** Whom the roll is about. */
  readonly operator: OperatorId;
  /** The lowest face that succeeds, with every modifier counted. */
  readonly needs: number;
  readonly faces: Faces<Outcome>;
}

export type Proficiency = "good" | "ordinary" | "bad";

export interface DeployRoll extends Check<"deploy"> {
  readonly proficiency: Proficiency;
  readonly wounded: boolean;
  /** The proficiency's number, after any wound. */
  readonly own: number;
  /** The variable's number. */
  readonly printed: number;
  readonly pressure: boolean;
}

export interface HealRoll extends Check<"heal"> {
  readonly medic: OperatorId;
}

export type AttackBasis = "vulnerability" | "combat" | "fallback" | "default";

export interface AttackRoll extends Check<"attack"> {
  readonly basis: AttackBasis;
  readonly wounded: boolean;
  /** The number before any wound. */
  readonly base: number;
}

export type RecoverRoll = Check<"recover">;
export type CounterRoll = Check<"counter">;

export interface ProfileRoll {
  readonly kind: "profile";
  readonly faces: Faces<Profile>;
}

export type ActionRoll = DeployRoll | HealRoll | AttackRoll | RecoverRoll | CounterRoll;

/** A roll before it is made: what each face would do, and why. The engine resolves it from this same table. */
export type Roll = ActionRoll | ProfileRoll;

export function healthAfter(outcome: Outcome, health: Health): Health {
  switch (outcome) {
    case "kia":
      return "kia";
    case "wound":
      return "wounded";
    case "crit":
    case "heal":
    case "recover":
      return "active";
    case "clear":
    case "fail":
    case "miss":
    case "hit":
      return health;
  }
}
