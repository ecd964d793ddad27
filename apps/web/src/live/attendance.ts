import type { MatchView } from "@hvt/protocol";
import { onScopeDispose, watch } from "vue";
import { attend, playingIn } from "../session/attending.ts";

/** Keeps a player from being called away in the middle of a match, and notes their coming to a tournament's table. */
export function useAttendance(id: string, view: () => MatchView, isPlaying: () => boolean): void {
  watch(
    isPlaying,
    (playing) => {
      const { partOf, series } = view();
      playingIn.value = playing ? id : null;
      if (playing && partOf?.kind === "tournament") attend(partOf.id, { reached: series?.id });
    },
    { immediate: true },
  );
  onScopeDispose(() => playingIn.value === id && (playingIn.value = null));
}
