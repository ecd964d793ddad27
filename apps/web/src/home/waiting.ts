import { t } from "@hvt/text/words/home";
import { useEventListener } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { withWords } from "../device/language.ts";
import { notifyIfAway } from "../device/notifications.ts";
import { playSound } from "../device/sound.ts";
import { useLoad } from "../session/load.ts";
import { playableSeats } from "../session/seats.ts";
import { isPlayedAlone, unfinishedMatches, unsettledMatches, type Fetched } from "../session/unfinished.ts";
import { notify } from "../ui/notice.ts";
import { summaryOf } from "./summary.ts";

/** The matches that this browser can go back to, kept up to date. Those that wait for its player come first. */
export function useWaitingMatches() {
  // With nobody else in it, a match that waits for this player changes only if they go elsewhere and play it.
  let atRest: Fetched[] = [];
  useEventListener("focus", () => (atRest = []));
  const isAtRest = (fetched: Fetched) => isPlayedAlone(fetched) && summaryOf(fetched, 0).waitsForYou;
  async function read(): Promise<Fetched[]> {
    const matches = await unfinishedMatches(atRest);
    atRest = matches.filter(isAtRest);
    return matches;
  }

  const load = useLoad(read, { refresh: () => true });
  const fetchOwnSeats = () =>
    withWords(import("../session/player.ts"))
      .then(async ({ fetchSeats }) => (await fetchSeats()) && load.again())
      .catch(() => undefined);
  void fetchOwnSeats();
  useEventListener("focus", () => void fetchOwnSeats());
  const rows = computed(() =>
    (load.value ?? [])
      .flatMap((fetched) =>
        playableSeats(fetched.held).map(({ seat }) => ({ fetched, seat, ...summaryOf(fetched, seat) })),
      )
      .sort((one, other) => Number(other.waitsForYou ?? false) - Number(one.waitsForYou ?? false)),
  );
  /** What is known without the server. */
  const unchecked = computed(() =>
    load.trouble && !load.value ? unsettledMatches().filter(({ endedAt }) => endedAt === undefined) : [],
  );
  const calls = computed(
    () =>
      load.value &&
      rows.value
        .filter(({ waitsForYou }) => waitsForYou)
        .map(({ fetched, action }) => ({
          id: fetched.held.id,
          kind: action === "answer" ? ("rematch" as const) : ("turn" as const),
        })),
  );
  watch(calls, (now, before) => {
    const fresh = before && now?.find((call) => !before.some(({ id, kind }) => id === call.id && kind === call.kind));
    if (!fresh) return;
    playSound("turn");
    void notifyIfAway(t(`call.${fresh.kind}`), `/m/${fresh.id}`);
  });
  const newLeg = ref<"leg">();
  watch(
    () => load.value,
    (now, before) => {
      const wasInFirstLeg = (id: string) => before?.some(({ held }) => held.id === id);
      if (!now?.some(({ series }) => series?.leg === 2)) newLeg.value = undefined;
      if (!now?.some(({ series }) => series?.leg === 2 && wasInFirstLeg(series.id))) return;
      newLeg.value = "leg";
      notify(() => t("call.legNotice"));
      playSound("good");
      void notifyIfAway(t("call.leg"));
    },
  );
  const call = computed(() => {
    const kind = calls.value?.[0]?.kind ?? newLeg.value;
    return kind && t(`call.${kind}`);
  });
  return { rows, unchecked, trouble: computed(() => load.trouble), call };
}

export type WaitingMatches = ReturnType<typeof useWaitingMatches>;
