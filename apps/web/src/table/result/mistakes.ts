import { otherSide, type Moment, type Step } from "@hvt/rules";
import type { Decision } from "@hvt/solver";
import { handsByStep, seatBehind } from "./owners.ts";
import type { Telling, Whose } from "./story.ts";

/** Someone's costliest call. */
export interface Mistake<Call extends Decision> {
  readonly whose: Whose;
  readonly call: Call;
  /** Who owned the operator who would make this move, if it was another player. */
  readonly otherOwnerOf?: (move: Step) => Whose | null;
}

/** The moves that cost something. A forfeit is no move. */
export function costliestFirst<Call extends Decision>(calls: readonly Call[]): Call[] {
  return calls.filter(({ kind, cost }) => kind !== "forfeit" && cost > 0).sort((a, b) => b.cost - a.cost);
}

export function sidesMistakes<Call extends Decision>(
  calls: readonly Call[],
  { side, whose }: Telling,
): Mistake<Call>[] {
  return [side, otherSide(side)].flatMap((each) => {
    const call = costliestFirst(calls).find((made) => made.side === each);
    return call ? { call, whose: whose(each) } : [];
  });
}

/** In a co-op mission that nobody left: the viewer's own costliest call, and the team's if it was someone else's. */
export function seatsMistakes<Call extends Decision>(
  calls: readonly Call[],
  moments: readonly Moment[],
  names: readonly string[],
  mySeat: number | null,
): Mistake<Call>[] {
  const hands = handsByStep(moments, names.length);
  const whose = (seat: number): Whose => ({ who: seat === mySeat ? "you" : "player", name: names[seat] ?? "" });
  const owned = costliestFirst(calls).flatMap((call) => {
    const seat = seatBehind(call.played, hands[call.step]);
    return seat === null ? [] : { call, seat };
  });
  const shown = new Set([owned.find(({ seat }) => seat === mySeat), owned[0]].filter((each) => each !== undefined));
  return [...shown].map(({ call, seat }) => ({
    call,
    whose: whose(seat),
    otherOwnerOf(move) {
      const owner = seatBehind(move, hands[call.step]);
      return owner === null || owner === seat ? null : whose(owner);
    },
  }));
}
