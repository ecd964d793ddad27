import type { MatchRecord } from "@hvt/rules";
import { computed, shallowReactive, watch } from "vue";
import { useSolved } from "./solver.ts";
import type { Jobs } from "./worker.ts";

export type Analysis = ReturnType<Jobs["analyse"]>;

/** The debrief and the replay of both legs come and go, and all want the same answers. */
const KEPT = 4;
const known = shallowReactive(new Map<string, Analysis>());

/** The review and the marked decisions of a finished match, or `undefined` until they are worked out. */
export function useAnalysis(record: () => MatchRecord | null) {
  const key = computed(() => {
    const match = record();
    return match
      ? JSON.stringify([match.mode, match.difficulty, match.options, match.firstLeg, match.steps, match.deck])
      : "";
  });
  const solved = useSolved(
    "analyse",
    () => (known.has(key.value) ? null : record()),
    () => "long",
  );
  watch(solved, (analysis) => {
    if (analysis) known.set(key.value, analysis);
    for (const old of [...known.keys()].slice(0, -KEPT)) known.delete(old);
  });
  return computed(() => known.get(key.value));
}
