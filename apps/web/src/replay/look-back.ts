import { SIDES, winnerOf, type Side } from "@hvt/rules";
import { computed, proxyRefs, ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { rewind } from "../session/record.ts";
import { useAnalysis } from "../solver/analysis.ts";
import type { TableProps } from "../table/state/table.ts";
import { useCursor } from "./cursor.ts";
import { useTrial } from "./trial.ts";

/** Lets a table be wound back. `table` is what to draw: the present, or the earlier step that is being looked at. */
export function useLookBack(present: () => TableProps, isBetweenLegs: () => boolean = () => false) {
  const over = computed(() => winnerOf(present().match.position) !== null);
  /** Nothing is left to play, of the match or of its series, so its decisions may be judged. */
  const isSettled = computed(() => over.value && !isBetweenLegs());
  /** A player stays in the present while the match runs, or its series. */
  const allowed = computed(() => isSettled.value || !present().move);
  const { at, first, length, jump, seek } = useCursor(
    () => present().match.moments.length,
    () => allowed.value,
  );
  const { viewer } = present();
  const ownView = viewer === "spectator" ? "operators" : viewer;
  const [{ query }, router] = [useRoute(), useRouter()];
  const linkedView = [...SIDES, "all" as const].find((whose) => over.value && whose === query.view);
  const view = ref<Side | "all">(linkedView ?? ownView);

  const trial = useTrial(
    () => (isSettled.value ? present().match : null),
    () => at.value,
    seek,
  );
  const analysis = useAnalysis(() => (isSettled.value && at.value !== null ? present().match.record : null));
  /** `null` for a match that cannot be judged, such as one that was called off. */
  const decisions = computed(() => analysis.value && (analysis.value.assessment?.decisions ?? null));

  watch([at, () => trial.question !== undefined], ([step, isTrying]) => {
    void router.replace({ query: step === null ? {} : { step, ...(isTrying && { try: 1 }) } });
  });

  function show(steps: number, whose = view.value): void {
    view.value = whose;
    seek(steps);
  }

  const table = computed((): TableProps => {
    if (trial.table) return trial.table;
    const now = { ...present(), jump: jump.value, seek: show, retry: trial.start };
    if (at.value === null) return now;
    return {
      ...now,
      match: rewind(now.match, at.value),
      viewer: view.value === "all" ? "spectator" : view.value,
      open: view.value === "all",
      move: undefined,
      crew: undefined,
      tips: false,
      aids: now.aids !== false || isSettled.value,
      oddsBar: true,
    };
  });

  const record = computed(() => present().match.record);
  const viewAs = (whose: Side | "all") => (view.value = whose);
  return proxyRefs({
    table,
    record,
    over,
    isSettled,
    allowed,
    at,
    first,
    length,
    seek,
    view,
    viewAs,
    decisions,
    trial,
  });
}

export type LookBack = ReturnType<typeof useLookBack>;
