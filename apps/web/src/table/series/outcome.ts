import { isCalledOff, seriesResultAt, standingOf, type Leg, type Rung, type Standing } from "@hvt/rules";
import { seriesVerdict } from "@hvt/text";
import { computed } from "vue";
import { useSeries } from "../../session/series.ts";
import type { Table } from "../state/table.ts";

/** One column of the ladder. */
export interface Mission {
  /** Who led the operators. */
  readonly name: string;
  /** `null` for a leg that is still to come. */
  readonly standing: Standing | null;
}

export interface SeriesOutcome {
  /** How it went for the viewer. One who did not play sees it `decided`. */
  readonly kind: "won" | "lost" | "drawn" | "decided";
  readonly verdict: string;
  /** The leg whose Operator player took it. */
  readonly winner: Leg | null;
  readonly rung: Rung | null;
}

const otherLeg = (leg: Leg): Leg => (leg === 1 ? 2 : 1);

/** Where the match on this table stands in its series. A second leg's file has no series behind it, and knows enough alone. */
export function useSeriesOutcome({ position, record, names }: Table) {
  const series = useSeries();
  const leg = computed(() => series.value?.leg ?? (position.value.firstLeg ? 2 : null));
  const hasEnded = computed(
    () => leg.value !== null && position.value.phase.kind === "over" && !isCalledOff(record.value),
  );
  /** The series' last position, which in a replay of the first leg is not this table's. */
  const last = computed(() => (leg.value === 1 && series.value?.legs[1]?.position) || position.value);
  const result = computed(() => (hasEnded.value ? seriesResultAt(last.value) : null));
  const leaderOf = (each: Leg) => names.value[each === leg.value ? "operators" : "hvt"];

  /** `null` after a forfeit, which the ladder has no say in. */
  const missions = computed((): readonly [Mission, Mission] | null => {
    if (!hasEnded.value || result.value?.decidedBy === "forfeit") return null;
    const { firstLeg } = last.value;
    return [
      { name: leaderOf(1), standing: firstLeg ?? standingOf(last.value) },
      { name: leaderOf(2), standing: firstLeg && standingOf(last.value) },
    ];
  });

  function kindFor(winner: Leg | null): SeriesOutcome["kind"] {
    const mySide = record.value.players?.[series.value?.seat ?? -1]?.side;
    if (!winner) return "drawn";
    if (!mySide) return "decided";
    return (mySide === "operators") === (winner === leg.value) ? "won" : "lost";
  }

  const outcome = computed((): SeriesOutcome | null => {
    if (!result.value) return null;
    const { winner: side, decidedBy } = result.value;
    const lastLeg = last.value.firstLeg ? 2 : 1;
    const winner = side && (side === "operators" ? lastLeg : otherLeg(lastLeg));
    return {
      kind: kindFor(winner),
      verdict: seriesVerdict(winner && leaderOf(winner), decidedBy, standingOf(last.value)),
      winner,
      rung: decidedBy === "forfeit" ? null : decidedBy,
    };
  });
  return { leg, missions, outcome, isBetweenLegs: computed(() => hasEnded.value && !result.value) };
}
