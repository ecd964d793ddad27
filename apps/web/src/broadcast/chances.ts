import { computed, onScopeDispose, shallowReactive, watch } from "vue";
import { rewind, seenBy, type FoldedMatch } from "../session/record.ts";
import { quickOdds, type QuickOdds } from "../solver/solver.ts";
import type { ChancePoint } from "./swings.ts";

/** The chance after each decision and roll up to the `shown` step, as a spectator saw it, as far as it has been worked out. */
export function useChanceHistory(match: () => FoldedMatch, shown: () => number) {
  const stops = computed(() =>
    match().moments.flatMap(({ after: { target, phase } }, index) =>
      target && phase.kind !== "roll" && phase.kind !== "draw" && !match().record.void ? index + 1 : [],
    ),
  );
  const rated = shallowReactive(new Map<number, QuickOdds | null>());
  const leaving = new AbortController();
  onScopeDispose(() => leaving.abort());
  // The present matters most to someone who has just tuned in.
  const next = () => stops.value.findLast((steps) => !rated.has(steps));
  let isBusy = false;

  async function catchUp(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      for (let steps = next(); steps !== undefined; steps = next())
        rated.set(steps, await quickOdds(seenBy(rewind(match(), steps), "spectator").record, leaving.signal));
    } finally {
      isBusy = false;
    }
  }
  watch(stops, catchUp, { immediate: true });

  return computed(() =>
    stops.value.flatMap((steps): ChancePoint[] => {
      const odds = steps <= shown() ? rated.get(steps) : null;
      return odds ? [{ steps, ...odds }] : [];
    }),
  );
}
