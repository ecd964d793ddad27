import type { MatchView } from "@hvt/protocol";
import { actorOf, winnerOf } from "@hvt/rules";
import { sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/live";
import { useDocumentVisibility, useTimeoutFn, useWindowFocus } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { notifyIfAway } from "../device/notifications.ts";
import { playSound } from "../device/sound.ts";
import type { FoldedMatch } from "../session/record.ts";
import { notify } from "../ui/notice.ts";
import { usePageTitle } from "../ui/title.ts";
import { matchTitle } from "../ui/wording.ts";
import { isOfferedRematch, newsBetween, offerText, othersOf } from "./news.ts";
import { isLeftToBot } from "./slow/delegated.ts";

/** How long the title goes on saying that the match has begun, once the page is being looked at. */
const BEGUN_MS = 5000;

/** Calls someone to the table, wherever they are looking: by the title, a sound and a notification. */
export function useAttention(view: () => MatchView, match: () => FoldedMatch, fromLobby: boolean): void {
  const hasMoved = () => match().moments.some(({ before }) => actorOf(before) === view().viewer);
  const untouched = match().moments.every(({ before }) => actorOf(before) === "chance");
  const { series, viewer } = view();
  // A second leg comes unasked, and a bot may have moved in it before this page arrives.
  const isNewLeg =
    series?.leg === 2 && !winnerOf(match().position) && (viewer === "spectator" ? untouched : !hasMoved());
  const begun = ref(fromLobby || isNewLeg || (untouched && othersOf(view()).length > 0));
  const beginning = () => (series ? t("call.legBegun", { leg: series.leg }) : t("call.matchBegun"));
  const myTurn = computed(() => actorOf(match().position) === view().viewer && !isLeftToBot(view(), match().position));
  const offered = computed(() => isOfferedRematch(view()));

  if (begun.value) playSound("good");
  // A duel that leaves its lobby has just been announced as the friend's joining.
  if (begun.value && !(fromLobby && view().record.mode === "duel")) void notifyIfAway(beginning());

  const [focused, visibility] = [useWindowFocus(), useDocumentVisibility()];
  const { start, stop } = useTimeoutFn(() => (begun.value = false), BEGUN_MS, { immediate: false });
  watch(
    () => focused.value && visibility.value === "visible",
    (looking) => (looking ? start() : stop()),
    { immediate: true },
  );
  watch(myTurn, (mine) => mine && notifyIfAway(t("call.yourTurn")));
  watch(offered, (now) => {
    if (!now) return;
    playSound("turn");
    void notifyIfAway(offerText(view()));
  });

  usePageTitle(() => {
    if (offered.value) return `● ${t("rematch.offered.duel")}`;
    const title = series
      ? t("title.leg", { leg: series.leg, match: matchTitle(view().record) })
      : matchTitle(view().record);
    if (winnerOf(match().position)) return title;
    const calls = [myTurn.value && t("call.yourTurn"), begun.value && beginning()].filter(Boolean);
    return calls.length > 0 ? `● ${calls.join(" · ")}` : title;
  });
}

/** Tells of what the other people do. It waits for a roll to play out, since it could give the result away. */
export function useNews(view: () => MatchView, table: { playing(): boolean; inReplay(): boolean }): void {
  const untold = ref<readonly (() => string)[]>([]);
  watch(view, (now, before) => {
    // The result screen says this itself.
    const tellsOffer = table.inReplay() && offerText(now) !== offerText(before);
    const news = () => sentencesText([...newsBetween(before, now), tellsOffer && offerText(now)]);
    if (news()) untold.value = [...untold.value, news];
  });
  watch(
    () => (table.playing() ? [] : untold.value),
    (news) => {
      if (news.length === 0) return;
      notify(() => sentencesText(news.map((word) => word())));
      untold.value = [];
    },
    { flush: "post" },
  );
}
