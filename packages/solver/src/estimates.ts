import { fold, type MatchRecord } from "@hvt/rules";
import { hintAt, type Hint } from "./hint.ts";
import { estimateTargets, type RatedTarget } from "./targets.ts";
import { isSlow, valueOf } from "./value.ts";

// Each gives a quick stand-in to show while the exact answer is worked out, or `null` where that is quick itself.

/** An estimate of `contestOdds`. */
export function estimatedOdds(record: MatchRecord): number | null {
  const { position } = fold(record);
  return position.target && isSlow(position) ? valueOf(position, "estimate") : null;
}

/** An estimate of `hint`. */
export function estimatedHint(record: MatchRecord): Hint | null {
  const { position } = fold(record);
  return isSlow(position) ? hintAt(position, "estimate") : null;
}

/** An estimate of `rateTargets`. */
export function estimatedTargets(record: MatchRecord): RatedTarget[] | null {
  const { position } = fold(record);
  return isSlow(position) ? estimateTargets(position) : null;
}
