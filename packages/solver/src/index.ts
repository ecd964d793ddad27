export {
  accuracyError,
  accuracyOf,
  GRADE_FROM,
  gradeOf,
  scoreOf,
  type CostAndStake,
  type Grade,
  type Score,
} from "./accuracy.ts";
export { assess, type Assessment, type Decision, type DecisionKind } from "./assess.ts";
export { BALANCE_MODES, measureBalance, type BalanceCase, type WinRate } from "./balance.ts";
export { BALANCE, BALANCE_DEALS } from "./balance-table.ts";
export { botMove, completeDraft, type Strength } from "./bots.ts";
export { certainWinner } from "./certain.ts";
export { estimatedHint, estimatedOdds, estimatedTargets } from "./estimates.ts";
export { isEstimate } from "./exactness.ts";
export { hint, type Hint } from "./hint.ts";
export { quickMove } from "./quick-move.ts";
export { rateMoves, type RatedMove } from "./moves.ts";
export { blindOdds, contestOdds, odds, type Odds } from "./odds.ts";
export { review, type Call, type Part, type Review, type ReviewPoint, type TargetRating } from "./review.ts";
export { rateTargets, type RatedTarget } from "./targets.ts";
