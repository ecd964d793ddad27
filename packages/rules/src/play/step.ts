import type { ChallengeId, OperatorId, ScenarioId, TargetId } from "../deck/cards.ts";
import type { Die } from "../die.ts";
import type { Side } from "../settings.ts";

/** `null` is a card that this viewer may not see. */
export type MaybeChallenge = ChallengeId | null;

/** A player's move or a chance result. */
export type Step = Readonly<
  | { type: "scenario"; card: ScenarioId }
  | { type: "team"; cards: readonly OperatorId[] }
  | { type: "shortlist"; cards: readonly TargetId[] }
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

/** The types of step that a player can choose. */
export type DecisionKind = Exclude<Step["type"], "scenario" | "team" | "shortlist" | "draw" | "roll">;
