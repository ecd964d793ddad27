import { isAlive } from "../play/member.ts";
import { winnerOf, type Position } from "../play/position.ts";
import { GAUNTLET_LENGTH, type Side } from "../settings.ts";

/** In the order in which they are compared. */
export const RUNGS = ["result", "damage", "survivors", "unwounded", "time"] as const;
export type Rung = (typeof RUNGS)[number];

/** How well the operators did in one mission. */
export interface Standing {
  readonly targetDown: boolean;
  /** Left on the target. */
  readonly hp: number;
  readonly survivors: number;
  readonly unwounded: number;
  /** The challenges faced plus the turns begun. */
  readonly time: number;
}

/** Of a mission that has ended. Of one that goes on, it is what the ladder would see if it ended now. */
export function standingOf({ hp, team, cleared, turn }: Pick<Position, "hp" | "team" | "cleared" | "turn">): Standing {
  return {
    targetDown: hp === 0,
    hp,
    survivors: team.filter(isAlive).length,
    unwounded: team.filter(({ health }) => health === "active").length,
    // The challenge in play counts, since a team that dies on it has faced it.
    time: Math.min(cleared + 1, GAUNTLET_LENGTH) + turn,
  };
}

/** Higher is better. */
const MERIT: Record<Rung, (standing: Standing) => number> = {
  result: ({ targetDown }) => Number(targetDown),
  damage: ({ hp }) => -hp,
  survivors: ({ survivors }) => survivors,
  unwounded: ({ unwounded }) => unwounded,
  time: ({ targetDown, time }) => (targetDown ? -time : time),
};

/** A number for each rung, in order. The first that is higher belongs to the better mission. */
export function meritsOf(standing: Standing): number[] {
  return RUNGS.map((rung) => MERIT[rung](standing));
}

/** The first rung on which two missions differ, and whether `one` is the better there; `null` if they are level. */
export function compareStandings(one: Standing, other: Standing): { rung: Rung; isBetter: boolean } | null {
  const rung = RUNGS.find((each) => MERIT[each](one) !== MERIT[each](other));
  return rung ? { rung, isBetter: MERIT[rung](one) > MERIT[rung](other) } : null;
}

export interface SeriesResult {
  /** By the side that they played in the last leg; `null` for a draw. */
  readonly winner: Side | null;
  readonly decidedBy: Rung | "forfeit" | null;
}

export function isForfeit({ phase }: Position): boolean {
  return phase.kind === "over" && (phase.ending === "resign" || phase.ending === "timeout");
}

/** How a series ends with this leg, or `null` if the series goes on. */
export function seriesResultAt(position: Position): SeriesResult | null {
  const winner = winnerOf(position);
  if (isForfeit(position)) return { winner, decidedBy: "forfeit" };
  if (!winner || !position.firstLeg) return null;
  const difference = compareStandings(standingOf(position), position.firstLeg);
  if (!difference) return { winner: null, decidedBy: null };
  return { winner: difference.isBetter ? "operators" : "hvt", decidedBy: difference.rung };
}
