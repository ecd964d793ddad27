import { otherSide, type Side } from "@hvt/rules";
import type { Part, Review } from "@hvt/solver";
import { percent } from "../../ui/wording.ts";

/** Who is told of the match, and what they call each side. */
export interface Telling {
  readonly side: Side;
  readonly duel: boolean;
  /** "Your", or "Mara’s". */
  readonly whose: (side: Side) => string;
  /** "Mara resigned", if the match ended by forfeit. */
  readonly forfeit: string | null;
}

export interface Share {
  readonly part: Part;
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
  const named: [Part, string][] = [
    ["dice", "The dice"],
    ...(duel ? [side, otherSide(side)] : [side]).map((each): [Part, string] => [each, `${whose(each)} decisions`]),
    ["hidden", "Hidden cards"],
  ];
  return named.map(([part, name]) => ({ part, name, change: changeFor(side, parts[part]) }));
}

/** The match in a headline and a sentence. */
export function storyOf(review: Review, telling: Telling): { headline: string; detail: string } {
  const { side, whose, forfeit } = telling;
  const start = chanceOf(side, review.start);
  const began = `${whose(side)} chance began at ${percent(start)}`;
  if (forfeit) {
    const last = chanceOf(side, playedPoints(review).at(-1)?.value ?? review.start);
    return { headline: forfeit, detail: `${began}, and stood at ${percent(last)} when play stopped.` };
  }
  const won = chanceOf(side, review.result) === 1;
  const towardsResult = (change: number) => (won ? change : -change);
  const causes = [{ name: "The deal", change: start - 0.5 }, ...sharesOf(review, telling)];
  const chief = causes.reduce((most, each) => (towardsResult(each.change) > towardsResult(most.change) ? each : most));
  return { headline: `${chief.name} counted most`, detail: `${began}, and ended in a ${won ? "win" : "loss"}.` };
}
