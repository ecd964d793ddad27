import { otherSide, type Side } from "@hvt/rules";
import type { Part, Review } from "@hvt/solver";
import { t } from "@hvt/text/words/debrief";
import { percent } from "../../ui/wording.ts";

/** The reader, the team of a solo or co-op mission, or a player by name. */
export interface Whose {
  readonly who: "you" | "team" | "player";
  readonly name: string;
}

/** Who is told of the match, and what they call each side. */
export interface Telling {
  readonly side: Side;
  readonly duel: boolean;
  /** It is a second leg, so each chance is that of taking the series. */
  readonly forSeries: boolean;
  readonly whose: (side: Side) => Whose;
  /** "Mara resigned", if the match ended by forfeit. */
  readonly forfeit: string | null;
}

export interface Share {
  readonly part: Exclude<Part, "forfeit">;
  readonly name: string;
  /** What it added to the chance of the side that is told. */
  readonly change: number;
}

export function chanceOf(side: Side, operatorsChance: number): number {
  return side === "operators" ? operatorsChance : 1 - operatorsChance;
}

export function changeFor(side: Side, operatorsChange: number): number {
  return side === "operators" ? operatorsChange : -operatorsChange;
}

/** The review's points while the match was still played: a forfeit is no part of the play. */
export function playedPoints({ points }: Review): Review["points"] {
  return points.filter(({ part }) => part !== "forfeit");
}

export function sharesOf({ parts }: Review, { side, duel, whose }: Telling): Share[] {
  const named: [Share["part"], string][] = [
    ["dice", t("share.dice")],
    ...(duel ? [side, otherSide(side)] : [side]).map((each): [Share["part"], string] => [
      each,
      t("share.decisions", whose(each)),
    ]),
    ["hidden", t("share.hidden")],
  ];
  return named.map(([part, name]) => ({ part, name, change: changeFor(side, parts[part]) }));
}

export function chanceTitle({ side, whose, forSeries }: Telling): string {
  return t(forSeries ? "graph.series" : "graph.win", whose(side));
}

/** The match in a headline and a sentence. */
export function storyOf(review: Review, telling: Telling): { headline: string; detail: string } {
  const { side, whose, forfeit, forSeries } = telling;
  const start = chanceOf(side, review.start);
  const began = { ...whose(side), stake: forSeries ? "series" : "mission", start: percent(start) };
  if (forfeit) {
    const last = chanceOf(side, playedPoints(review).at(-1)?.value ?? review.start);
    return { headline: forfeit, detail: t("story.stopped", { ...began, last: percent(last) }) };
  }
  const result = chanceOf(side, review.result);
  const ending = result === 1 ? "win" : result === 0 ? "loss" : "draw";
  const rose = ending === "draw" ? result > start : ending === "win";
  const towardsResult = (change: number) => (rose ? change : -change);
  const causes = [
    { headline: t(forSeries ? "chief.legAndDeal" : "chief.deal"), change: start - 0.5 },
    ...sharesOf(review, telling).map(({ part, change }) => ({
      headline: part === "dice" || part === "hidden" ? t(`chief.${part}`) : t("chief.decisions", whose(part)),
      change,
    })),
  ];
  const chief = causes.reduce((most, each) => (towardsResult(each.change) > towardsResult(most.change) ? each : most));
  return { headline: chief.headline, detail: t("story.ended", { ...began, ending }) };
}

/** Dice that moved a player's chance by less than this were even. */
const LUCK_FROM = 0.1;

/** A first leg's luck is in its mission's chance, which is half of the series. `null` if no die was rolled. */
export function luckOver([first = null, second = null]: readonly (number | null)[]): number | null {
  return second === null ? first : (first ?? 0) / 2 + second;
}

export function luckKind(luck: number | null): "none" | "even" | "good" | "bad" {
  if (luck === null) return "none";
  if (Math.abs(luck) < LUCK_FROM) return "even";
  return luck > 0 ? "good" : "bad";
}
