import { levelOf, type Position } from "../play/position.ts";
import { GAUNTLET_LENGTH, TURNS, type Side } from "../settings.ts";
import { defenceOf, type Defence } from "./defence.ts";
import { compareStandings, standingOf, type Standing } from "./ladder.ts";
import { isWithinReach, worstEnding } from "./prospects.ts";

/** What the operators have to do to the target. `isFirst` says that they have not hit it yet. */
export type Strike = Readonly<{ kind: "hits"; hits: number; isFirst: boolean } | { kind: "down"; byTurn: number }>;

/** How the team has to come through. `time` is as on the ladder. */
export type Survival = Readonly<
  | { kind: "alive"; survivors: number }
  | { kind: "unwounded"; survivors: number; unwounded: number }
  | { kind: "lasts"; time: number }
>;

/**
 * What a second leg takes, for the operators: the simplest way that is still open. It is enough to take the series,
 * or with `draw`, where nothing is, to level it. `either` asks for one of its parts, and the others for each that they have.
 */
type Attempt = Readonly<{ kind: "win" | "either" | "draw"; strike: Strike | null; survival: Survival | null }>;
type Settled = Readonly<{ kind: "settled"; winner: Side }>;

export type Goal = Settled | (Attempt & { readonly defence: Defence });

const LOST: Settled = { kind: "settled", winner: "hvt" };

/** The way that is level with the first leg on damage, and better on the team's health, if it is open. */
function healthier(position: Position, first: Standing, hits: number): Survival | null {
  const { survivors } = standingOf(position);
  if (survivors > first.survivors) return { kind: "alive", survivors: first.survivors + 1 };
  const unwounded = first.unwounded + 1;
  const isOpen = survivors === first.survivors && isWithinReach(position, { hits, unwounded });
  return isOpen ? { kind: "unwounded", survivors, unwounded } : null;
}

function asHealthy({ survivors, unwounded }: Standing): Survival {
  return unwounded === 0 ? { kind: "alive", survivors } : { kind: "unwounded", survivors, unwounded };
}

function afterSuccess(position: Position, first: Standing): Attempt | Settled {
  const { hp: hits, survivors } = standingOf(position);
  if (survivors < first.survivors || !isWithinReach(position, { hits })) return LOST;
  const survival = healthier(position, first, hits);
  if (survival) return { kind: "win", strike: { kind: "down", byTurn: TURNS }, survival };

  const level = first.time - GAUNTLET_LENGTH;
  const byTurn = [level - 1, level].find((turn) =>
    isWithinReach(position, { hits, unwounded: first.unwounded, byTurn: turn }),
  );
  if (!byTurn) return LOST;
  return { kind: byTurn < level ? "win" : "draw", strike: { kind: "down", byTurn }, survival: asHealthy(first) };
}

function afterFailure(position: Position, first: Standing): Attempt | Settled {
  const { hp, survivors } = standingOf(position);
  const toLevel = hp - first.hp;
  const levelIsEnough = compareStandings({ ...worstEnding(position), hp: first.hp }, first)?.isBetter;
  const toLead = levelIsEnough ? toLevel : toLevel + 1;
  if (toLead <= 0) return { kind: "settled", winner: "operators" };

  const isFirst = hp === levelOf(position).hp;
  const strike = (hits: number): Strike | null => (hits > 0 ? { kind: "hits", hits, isFirst } : null);
  const canOutlast = first.survivors === 0 && first.time < GAUNTLET_LENGTH + TURNS;
  const survival: Survival | null = canOutlast
    ? { kind: "lasts", time: first.time + 1 }
    : healthier(position, first, toLevel);
  // No hit comes before the confrontation, so it would be no other way.
  if (toLevel === 0 && canOutlast && first.time <= GAUNTLET_LENGTH) return { kind: "win", strike: null, survival };
  if (isWithinReach(position, { hits: toLead }))
    return toLevel === 0 && survival
      ? { kind: "either", strike: strike(toLead), survival }
      : { kind: "win", strike: strike(toLead), survival: null };

  if (!isWithinReach(position, { hits: toLevel })) return LOST;
  if (survival) return { kind: "win", strike: strike(toLevel), survival };
  const canDraw =
    survivors === first.survivors && isWithinReach(position, { hits: toLevel, unwounded: first.unwounded });
  return canDraw ? { kind: "draw", strike: strike(toLevel), survival: asHealthy(first) } : LOST;
}

/** `null` unless this is a second leg in play. It takes it that nobody forfeits. */
export function goalOf(position: Position): Goal | null {
  const { firstLeg, team, phase } = position;
  if (!firstLeg || team.length === 0 || phase.kind === "over") return null;
  const attempt = firstLeg.targetDown ? afterSuccess(position, firstLeg) : afterFailure(position, firstLeg);
  return attempt.kind === "settled" ? attempt : { ...attempt, defence: defenceOf(position, firstLeg) };
}
