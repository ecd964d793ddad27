import type { MatchView, TableRatings } from "@hvt/protocol";
import { useIntervalFn } from "@vueuse/core";
import { watch } from "vue";
import { useLoad, type Load } from "../session/load.ts";
import { api } from "../session/server.ts";

const EAGER_MS = 1000;

/** The ratings at a live duel. Once it has ended, they are asked for until the server has stored its result. */
export function useTableRatings(id: string, token: string | undefined, view: () => MatchView, isOver: () => boolean) {
  const owners = () => (view().record.mode === "duel" ? view().seats.map(({ player }) => player) : []).join("");
  const isWaiting = () => load.value?.work === "waiting";
  // An answer from before the end says nothing of the result.
  const read = async () => {
    const wasOver = isOver();
    return owners() ? { ...(await api.ratings(id, token)), wasOver } : null;
  };
  const load: Load<(TableRatings & { wasOver: boolean }) | null> = useLoad(read, { refresh: isWaiting });
  watch([isOver, owners], load.again);

  let isAsking = false;
  useIntervalFn(() => {
    if (isAsking || load.trouble || !isWaiting() || !view().rated || view().seat === null) return;
    isAsking = true;
    void load.again().finally(() => (isAsking = false));
  }, EAGER_MS);
  return load;
}

export type LiveRatings = ReturnType<typeof useTableRatings>;
