import type { ChallengeId } from "./cards/challenges.ts";
import type { OperatorId } from "./cards/operators.ts";
import type { ScenarioId } from "./cards/scenarios.ts";
import type { TargetId } from "./cards/targets.ts";
import type { Die } from "./die.ts";
import type { Settings, Side } from "./settings.ts";

/** `null` is a card that this viewer may not see. */
export type MaybeChallenge = ChallengeId | null;

/** A player's move or a chance result. */
export type Step = Readonly<
  | { type: "scenario"; card: ScenarioId }
  | { type: "team"; cards: readonly OperatorId[] }
  | { type: "target"; card: TargetId }
  | { type: "draw"; cards: readonly MaybeChallenge[] }
  | { type: "arrange"; cards: readonly MaybeChallenge[] }
  | { type: "variable"; number: Die }
  | { type: "heal"; medic: OperatorId; operator: OperatorId }
  | { type: "deploy"; operator: OperatorId }
  | { type: "attack"; operator: OperatorId }
  | { type: "recover"; operator: OperatorId }
  | { type: "aim"; operator: OperatorId }
  | { type: "roll"; die: Die }
  | { type: "forfeit"; side: Side; reason: "resign" | "timeout" }
>;

export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

/** A step that a `roll` follows. */
export type Action = StepOf<"heal" | "deploy" | "attack" | "recover" | "aim">;

export const RECORD_FORMAT = 1;

export interface Player {
  readonly side: Side;
  readonly name: string;
  /** A bot's strength. */
  readonly bot?: number;
}

export interface Proof {
  readonly commitment: string;
  readonly secret: string;
  readonly seeds: readonly string[];
}

/** A match: its settings and its steps so far. */
export interface MatchRecord extends Settings {
  readonly format: typeof RECORD_FORMAT;
  readonly steps: readonly Step[];
  readonly players?: readonly Player[];
  /** The `team` step was a player's pick, and not a draw. */
  readonly pickedTeam?: boolean;
  /** The match was called off. It ends with the absent side's `timeout`, and counts for nothing. */
  readonly void?: boolean;
  /** Only once the match is over. */
  readonly proof?: Proof;
}
