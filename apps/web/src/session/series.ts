import type { SeriesPlace } from "@hvt/protocol";
import type { Leg, Side } from "@hvt/rules";
import { computed, inject, provide, type InjectionKey, type Ref } from "vue";
import { router } from "../ui/router.ts";
import type { FoldedMatch } from "./record.ts";

/** The series that the match on the table is a leg of. */
export interface Series extends SeriesPlace {
  /** Until it is, nothing may judge a decision, since the first leg's answers would do for the second. */
  readonly over: boolean;
  /** The legs that were played, in order, with every card. It is empty until the series is over and they have come. */
  readonly legs: readonly FoldedMatch[];
  /** The viewer's index in both legs' `players`, or `null` if they did not play. */
  readonly seat: number | null;
  /** Known only at a live table. */
  readonly rated?: boolean;
}

const SERIES: InjectionKey<Readonly<Ref<Series | null>>> = Symbol("series");

export function provideSeries(series: Readonly<Ref<Series | null>>): void {
  provide(SERIES, series);
}

/** `null` in a single match, and for a record file, which holds one leg at most. */
export function useSeries(): Readonly<Ref<Series | null>> {
  return inject(SERIES, () => computed(() => null), true);
}

export function seriesPath(id: string, leg?: Leg): string {
  return leg ? `/s/${id}/${leg}` : `/s/${id}`;
}

/** Goes to the replay of one leg, after this many steps, and if asked in one side's view or with every card. */
export function openLeg({ id }: SeriesPlace, leg: Leg, step = 0, view?: Side | "all"): void {
  void router.push({ path: seriesPath(id, leg), query: { step, view } });
}

/** Goes to one leg, to try its decision at this step again. */
export function retryInLeg({ id }: SeriesPlace, leg: Leg, step: number): void {
  void router.push({ path: seriesPath(id, leg), query: { step, try: 1 } });
}
