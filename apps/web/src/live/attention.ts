import type { MatchView } from "@hvt/protocol";
import { actorOf, winnerOf } from "@hvt/rules";
import { useDocumentVisibility, useTimeoutFn, useWindowFocus } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { notifyIfAway } from "../device/notifications.ts";
import { playSound } from "../device/sound.ts";
import type { FoldedMatch } from "../session/record.ts";
import { notify } from "../ui/notice.ts";
import { usePageTitle } from "../ui/title.ts";
import { matchTitle } from "../ui/wording.ts";
import { isOfferedRematch, newsBetween, offerText, othersOf } from "./news.ts";

/** How long the title goes on saying that the match has begun, once the page is being looked at. */
const BEGUN_MS = 5000;

/** Calls someone to the table, wherever they are looking: by the title, a sound and a notification. */
export function useAttention(view: () => MatchView, match: () => FoldedMatch, fromLobby: boolean): void {
  const untouched = match().moments.every(({ before }) => actorOf(before) === "chance");
  const begun = ref(fromLobby || (untouched && othersOf(view()).length > 0));
  const myTurn = computed(() => actorOf(match().position) === view().viewer);
  const offered = computed(() => isOfferedRematch(view()));

  if (begun.value) playSound("good");
  // A duel that leaves its lobby has just been announced as the friend's joining.
  if (begun.value && !(fromLobby && view().record.mode === "duel")) void notifyIfAway("The match has begun");

  const [focused, visibility] = [useWindowFocus(), useDocumentVisibility()];
  const { start, stop } = useTimeoutFn(() => (begun.value = false), BEGUN_MS, { immediate: false });
  watch(
    () => focused.value && visibility.value === "visible",
    (looking) => (looking ? start() : stop()),
    { immediate: true },
  );
  watch(myTurn, (mine) => mine && notifyIfAway("Your turn"));
  watch(offered, (now) => {
    if (!now) return;
    playSound("turn");
    void notifyIfAway(offerText(view()));
  });

  usePageTitle(() => {
    if (offered.value) return "● Rematch offered";
    if (winnerOf(match().position)) return matchTitle(view().record);
    const calls = [myTurn.value && "Your turn", begun.value && "The match has begun"].filter(Boolean);
    return calls.length > 0 ? `● ${calls.join(" · ")}` : matchTitle(view().record);
  });
}

/** Tells of what the other people do. It waits for a roll to play out, since it could give the result away. */
export function useNews(view: () => MatchView, table: { playing(): boolean; inReplay(): boolean }): void {
  const untold = ref<readonly string[]>([]);
  watch(view, (now, before) => {
    // The result screen says this itself.
    const offer = table.inReplay() && offerText(now) !== offerText(before) ? offerText(now) : "";
    untold.value = [...untold.value, ...newsBetween(before, now), offer].filter(Boolean);
  });
  watch(
    () => (table.playing() ? "" : untold.value.join(" ")),
    (news) => {
      if (!news) return;
      notify(news);
      untold.value = [];
    },
    { flush: "post" },
  );
}
