import { otherSide, SIDES, type Ending, type Leg, type Moment, type Position, type Side } from "@hvt/rules";
import type { Decision, Review } from "@hvt/solver";
import { scoreOf, type Score } from "@hvt/solver/accuracy";
import { endingText, sideNames } from "@hvt/text";
import { computed } from "vue";
import type { FoldedMatch } from "../../session/record.ts";
import { openLeg, retryInLeg, useSeries } from "../../session/series.ts";
import { useAnalysis, type Analysis } from "../../solver/analysis.ts";
import { isolate } from "../../ui/wording.ts";
import { useTable } from "../state/table.ts";
import { costliestFirst, seatsMistakes, sidesMistakes, type Mistake } from "./mistakes.ts";
import { changeFor, luckOver, type Telling } from "./story.ts";

/** A decision, with the ways to it. */
export interface Call extends Decision {
  /** `null` outside a series. */
  readonly leg: Leg | null;
  readonly before: Position;
  /** Opens it in the replay, as its maker saw it. */
  readonly see: () => void;
  readonly retry: () => void;
}

/** A single match, or one leg of a series. */
export interface ToldMatch {
  readonly leg: Leg | null;
  readonly moments: readonly Moment[];
  readonly names: Readonly<Record<Side, string>>;
  readonly mySide: Side | null;
  readonly telling: Telling;
  /** Who lost, and how. */
  readonly loser: { readonly name: string; readonly ending: Ending } | null;
  /** `null` if it ended before the draw. */
  readonly review: Review | null;
  /** What the dice added for the operators, or `null` if none was rolled. */
  readonly luck: number | null;
  readonly calls: readonly Call[];
  readonly mistakes: readonly Mistake<Call>[];
  readonly seek: (steps: number, view?: Side | "all") => void;
}

/** A player of a duel, or the team of a solo or co-op mission. */
export interface Performance {
  readonly name: string;
  readonly mine: boolean;
  readonly score: Score;
  readonly luck: number | null;
  readonly legs: readonly { leg: Leg | null; side: Side; score: Score }[];
  readonly calls: readonly Call[];
  /** The one to try again. */
  readonly worst: Call | undefined;
}

/** `side` is theirs in the first of the matches. */
function performanceOf(side: Side, first: ToldMatch, matches: readonly ToldMatch[]): Performance {
  const legs = matches.map((match) => {
    const played = match === first ? side : otherSide(side);
    const calls = match.calls.filter((call) => call.side === played);
    const luck = match.luck === null ? null : changeFor(played, match.luck);
    return { leg: match.leg, side: played, calls, score: scoreOf(calls), luck };
  });
  const calls = legs.flatMap((leg) => leg.calls);
  return {
    name: first.names[side],
    mine: first.mySide === side,
    score: scoreOf(calls),
    luck: luckOver(legs.map(({ luck }) => luck)),
    legs,
    calls,
    // In co-op the viewer's own call is listed first.
    worst: first.telling.duel ? costliestFirst(calls)[0] : first.mistakes[0]?.call,
  };
}

/**
 * The finished match on the table, or its whole series, taken apart. It is `undefined` until that is worked out,
 * and `null` for a record that cannot be judged.
 */
export function useDebrief() {
  const { record, moments, position, me, props } = useTable();
  const series = useSeries();
  const played = computed(
    () => series.value?.legs ?? [{ record: record.value, moments: moments.value, position: position.value }],
  );
  const analyses = [0, 1].map((index) => useAnalysis(() => played.value[index]?.record ?? null));

  function tell(match: FoldedMatch, { review, assessment }: Analysis, leg: Leg | null): ToldMatch {
    const { mode, phase, firstLeg } = match.position;
    const players = match.record.players?.map((player) => ({ ...player, name: isolate(player.name) }));
    const names = sideNames({ ...match.record, players });
    const mySide = series.value ? (players?.[series.value.seat ?? -1]?.side ?? null) : me.value;
    const duel = mode === "duel";
    const forfeited = phase.kind === "over" && match.record.steps.at(-1)?.type === "forfeit";
    const telling: Telling = {
      side: mySide ?? "operators",
      duel,
      forSeries: firstLeg !== null,
      whose: (side) => ({
        who: side === mySide && mode !== "coop" ? "you" : duel ? "player" : "team",
        name: names[side],
      }),
      forfeit: forfeited ? endingText(match.position, phase.winner, phase.ending, names) : null,
    };

    const elsewhere = series.value && leg && leg !== series.value.leg ? { place: series.value, leg } : null;
    const seek: ToldMatch["seek"] = (step, view) =>
      elsewhere ? openLeg(elsewhere.place, elsewhere.leg, step, view) : props.seek?.(step, view);
    const retry = (step: number) =>
      elsewhere ? retryInLeg(elsewhere.place, elsewhere.leg, step) : props.retry?.(step);
    const calls = (assessment?.decisions ?? []).flatMap((decision) => {
      const { step, side } = decision;
      const before = match.moments[step]?.before;
      return before ? { ...decision, leg, before, see: () => seek(step, side), retry: () => retry(step) } : [];
    });

    const { crew } = props;
    const mistakes =
      crew && players && !crew.someoneLeft
        ? seatsMistakes(
            calls,
            match.moments,
            players.map(({ name }) => name),
            crew.seat,
          )
        : sidesMistakes(calls, telling);
    const luck = match.record.steps.some(({ type }) => type === "roll") ? (assessment?.luck ?? null) : null;
    const loser = phase.kind === "over" ? { name: names[otherSide(phase.winner)], ending: phase.ending } : null;
    return { leg, moments: match.moments, names, mySide, telling, loser, review, luck, calls, mistakes, seek };
  }

  return computed(() => {
    if (analyses.some(({ value }) => value?.assessment === null)) return null;
    const matches = played.value.flatMap((match, index) => {
      const analysis = analyses[index]?.value;
      return analysis ? tell(match, analysis, series.value && (index === 0 ? 1 : 2)) : [];
    });
    const [first] = matches;
    if (!first || matches.length < played.value.length) return undefined;
    const players = (first.telling.duel ? SIDES : (["operators"] as const))
      .map((side) => performanceOf(side, first, matches))
      .sort((a, b) => Number(b.mine) - Number(a.mine));
    return { matches, players };
  });
}
