import type { MatchView } from "@hvt/protocol";
import { seriesResultAt } from "@hvt/rules";
import { computed, watch } from "vue";
import { browserStorage } from "../device/storage.ts";
import { useLoad } from "./load.ts";
import { foldMatch, type FoldedMatch } from "./record.ts";
import { heldMatch, seatInTab, type HeldSeat } from "./seats.ts";
import type { Series } from "./series.ts";
import { api } from "./server.ts";

const SECOND_LEG = "hvt.series.";

/** A device that was given its seat in the second leg has none in the first, whose id the series goes by. */
export function heldSecondLeg(series: string): string | null {
  return browserStorage.get(SECOND_LEG + series) as string | null;
}

export function seatInSeries(series: string): HeldSeat | null {
  return seatInTab(heldSecondLeg(series) ?? series);
}

/** The series of a live table. Its legs are fetched once it is over. */
export function useLiveSeries(id: string, token: string | undefined, view: () => MatchView, match: () => FoldedMatch) {
  const place = view().series;
  if (!place) return computed(() => null);
  if (token && !heldMatch(place.id)) browserStorage.set(SECOND_LEG + place.id, id);

  const over = computed(() => seriesResultAt(match().position) !== null);
  const legs = useLoad(async () => (over.value ? (await api.series(place.id, token)).records.map(foldMatch) : []));
  watch(over, legs.again);
  return computed((): Series => ({
    ...place,
    over: over.value,
    legs: legs.value ?? [],
    seat: view().seat,
    rated: view().rated,
  }));
}
