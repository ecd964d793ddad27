import { otherSide, type Moment, type Step } from "@hvt/rules";
import type { Review } from "@hvt/solver";
import { handsByStep, seatBehind } from "./owners.ts";
import type { Telling } from "./story.ts";

/** Someone's costliest call. */
export interface Mistake {
  readonly whose: string;
  readonly step: number;
  readonly cost: number;
  /** Missing where the review has not worked it out. */
  readonly better?: Step;
  /** "Ana’s", if another player owned the operator who would make this move. */
  readonly otherOwnerOf?: (move: Step) => string | null;
}

export function sidesMistakes({ costliest }: Review, { side, whose }: Telling): Mistake[] {
  return [side, otherSide(side)].flatMap((each) => {
    const call = costliest[each];
    return call ? { ...call, whose: whose(each) } : [];
  });
}

/** In a co-op mission that nobody left: the viewer's own costliest call, and the team's if it was someone else's. */
export function seatsMistakes(
  { points }: Review,
  moments: readonly Moment[],
  names: readonly string[],
  mySeat: number | null,
): Mistake[] {
  const hands = handsByStep(moments, names.length);
  const named = (seat: number) => `${names[seat] ?? ""}’s`;
  const calls = points
    .filter(({ part, change }) => part === "operators" && change !== 0)
    .sort((a, b) => a.change - b.change)
    .flatMap(({ step, change }) => {
      const played = moments[step]?.step;
      const seat = played ? seatBehind(played, hands[step]) : null;
      return seat === null ? [] : { step, cost: -change, seat };
    });
  const shown = new Set([calls.find(({ seat }) => seat === mySeat), calls[0]].filter((call) => call !== undefined));
  return [...shown].map(({ step, cost, seat }) => ({
    step,
    cost,
    whose: seat === mySeat ? "Your" : named(seat),
    otherOwnerOf(move) {
      const owner = seatBehind(move, hands[step]);
      if (owner === null || owner === seat) return null;
      return owner === mySeat ? "yours" : named(owner);
    },
  }));
}
