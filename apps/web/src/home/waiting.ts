import { useEventListener } from "@vueuse/core";
import { computed, watch } from "vue";
import { notifyIfAway } from "../device/notifications.ts";
import { playSound } from "../device/sound.ts";
import { useLoad } from "../session/load.ts";
import { playableSeats } from "../session/seats.ts";
import { isPlayedAlone, unfinishedMatches, unsettledMatches, type Fetched } from "../session/unfinished.ts";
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
          text: action === "Answer" ? "A rematch is offered" : "Your turn",
        })),
  );
  watch(calls, (now, before) => {
    const fresh = before && now?.find((call) => !before.some(({ id, text }) => id === call.id && text === call.text));
    if (!fresh) return;
    playSound("turn");
    void notifyIfAway(fresh.text);
  });
  return { rows, unchecked, trouble: computed(() => load.trouble), call: computed(() => calls.value?.[0]?.text) };
}

export type WaitingMatches = ReturnType<typeof useWaitingMatches>;
