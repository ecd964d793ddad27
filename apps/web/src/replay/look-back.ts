import { winnerOf, type Side } from "@hvt/rules";
import { computed, proxyRefs, ref } from "vue";
import { rewind } from "../session/record.ts";
import type { TableProps } from "../table/state/table.ts";
import { useCursor } from "./cursor.ts";

/** Lets a table be wound back. `table` is what to draw: the present, or the earlier step that is being looked at. */
export function useLookBack(present: () => TableProps) {
  const over = computed(() => winnerOf(present().match.position) !== null);
  /** A player stays in the present while the match runs. */
  const allowed = computed(() => over.value || !present().move);
  const { at, first, length, jump, seek } = useCursor(
    () => present().match.moments.length,
    () => allowed.value,
  );
  const { viewer } = present();
  const view = ref<Side | "all">(viewer === "spectator" ? "operators" : viewer);

  function show(steps: number, whose = view.value): void {
    view.value = whose;
    seek(steps);
  }

  const table = computed((): TableProps => {
    const now = { ...present(), jump: jump.value, seek: show };
    if (at.value === null) return now;
    return {
      ...now,
      match: rewind(now.match, at.value),
      viewer: view.value === "all" ? "spectator" : view.value,
      open: view.value === "all",
      move: undefined,
      crew: undefined,
      tips: false,
      oddsBar: true,
    };
  });

  const record = computed(() => present().match.record);
  const viewAs = (whose: Side | "all") => (view.value = whose);
  return proxyRefs({ table, record, over, allowed, at, first, length, seek, view, viewAs });
}

export type LookBack = ReturnType<typeof useLookBack>;
