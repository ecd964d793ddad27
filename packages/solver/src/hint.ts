import {
  currentChallenge,
  fold,
  GAUNTLET_LENGTH,
  inConfrontation,
  memberOf,
  type Action,
  type MatchRecord,
  type OperatorId,
  type Position,
  type Step,
} from "@hvt/rules";
import { targetSignature } from "./fight.ts";
import { squadOf } from "./mission.ts";
import { rateMovesAt, type RatedMove, type Unseen } from "./moves.ts";
import { kindOf } from "./team-state.ts";
import { TIE } from "./value.ts";

export interface Hint extends RatedMove {
  /** The lead over `runnerUp`, never negative: 0 on a tie, and when there is no runner-up. */
  readonly margin: number;
  /** The best move that is not just another way to make this one. */
  readonly runnerUp: Step | null;
  /** The other moves that give the same chance, whether or not they play alike. */
  readonly equals: readonly Step[];
}

function actionSignature(position: Position, action: Action): string {
  const stateOf = (id: OperatorId) => {
    const member = memberOf(position, id);
    return [
      kindOf(position.deck, id),
      member?.health,
      inConfrontation(position) || [member?.deployed, member?.heals, member?.acted],
    ];
  };
  const medic = action.type === "heal" && [stateOf(action.medic), action.medic === action.operator];
  return JSON.stringify([action.type, stateOf(action.operator), medic]);
}

/** Equal for two moves that differ only in name. */
function signatureOf(position: Position, step: Step): string {
  const { deck, cards, team } = squadOf(position);
  const challenge = currentChallenge(position);
  switch (step.type) {
    case "target":
      return targetSignature(deck, team, step.card);
    case "variable":
      if (position.options.variables === "once" && position.cleared < GAUNTLET_LENGTH - 1) return String(step.number);
      return challenge ? cards.variableOf(challenge, step.number).signature : step.type;
    case "heal":
    case "deploy":
    case "attack":
    case "recover":
    case "aim":
      return actionSignature(position, step);
    default:
      return step.type;
  }
}

function differs(position: Position, move: RatedMove, other: RatedMove): boolean {
  // Two cards can differ only in rolls that their slot never leads to, so drafts are told apart by value.
  if (move.step.type === "arrange") return Math.abs(move.value - other.value) >= TIE;
  return signatureOf(position, move.step) !== signatureOf(position, other.step);
}

export function hintAt(position: Position, unseen: Unseen): Hint | null {
  const [best, ...others] = rateMovesAt(position, unseen);
  if (!best) return null;
  const runnerUp = others.find((other) => differs(position, best, other));
  const lead = runnerUp ? Math.abs(best.value - runnerUp.value) : 0;
  const equals = others.filter(({ value }) => Math.abs(best.value - value) < TIE).map(({ step }) => step);
  return { ...best, margin: lead < TIE ? 0 : lead, runnerUp: runnerUp?.step ?? null, equals };
}

/** The best move of the side to move, or `null` when `rateMoves` has none. */
export function hint(record: MatchRecord): Hint | null {
  return hintAt(fold(record).position, "blind");
}
