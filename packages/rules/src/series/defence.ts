import { levelOf, type Position } from "../play/position.ts";
import { GAUNTLET_LENGTH, TURNS } from "../settings.ts";
import { standingOf, type Standing } from "./ladder.ts";
import { isWithinReach, worstEnding } from "./prospects.ts";

/** What the target may suffer: so many more hits at most, or anything short of going down by the end of a turn. */
export type Hold = Readonly<{ kind: "hits"; hits: number; isFirst: boolean } | { kind: "standing"; pastTurn: number }>;

/** The most that may be left of the team at the end, or the `time` on the ladder that it must not live to see. */
export type Harm = Readonly<
  | { kind: "alive"; survivors: number }
  | { kind: "unwounded"; unwounded: number }
  | { kind: "mixed"; survivors: number; unwounded: number }
  | { kind: "stopped"; time: number }
>;

/**
 * What a second leg takes, for the HVT player. It is enough to take the series, or with `draw`, where nothing is, to
 * level it. To deny the operators their goal is not enough, since they may have other ways.
 */
export interface Defence {
  readonly kind: "win" | "either" | "draw";
  readonly hold: Hold | null;
  readonly harm: Harm | null;
}

/** The way of fewest shots to leave the team less healthy than the first leg's, if one is open. */
function lessHealthy(position: Position, first: Standing): Harm | null {
  const [now, worst] = [standingOf(position), worstEnding(position)];
  const [survivors, unwounded] = [first.survivors, first.unwounded - 1];
  const byKilling: Harm | null = worst.survivors < survivors ? { kind: "alive", survivors: survivors - 1 } : null;
  if (!byKilling && (worst.survivors > survivors || worst.unwounded > unwounded)) return null;
  if (now.survivors > survivors) return byKilling ?? { kind: "mixed", survivors, unwounded };

  const shotsToKill = now.unwounded < now.survivors ? 1 : 2;
  const isWoundingEasier = first.unwounded === survivors || now.unwounded - unwounded < shotsToKill;
  return isWoundingEasier || !byKilling ? { kind: "unwounded", unwounded } : byKilling;
}

/** `null` if the team cannot end any healthier than the first leg's. */
function noHealthier(position: Position, { survivors, unwounded }: Standing): Harm | null {
  if (standingOf(position).survivors > survivors)
    return unwounded === survivors ? { kind: "alive", survivors } : { kind: "mixed", survivors, unwounded };
  return isWithinReach(position, { hits: 0, unwounded: unwounded + 1 }) ? { kind: "unwounded", unwounded } : null;
}

function afterSuccess(position: Position, first: Standing): Defence {
  const { hp: hits, survivors } = standingOf(position);
  const canBeHealthier =
    survivors > first.survivors || isWithinReach(position, { hits, unwounded: first.unwounded + 1 });
  const hold: Hold = { kind: "standing", pastTurn: canBeHealthier ? TURNS : first.time - GAUNTLET_LENGTH };
  const harm = lessHealthy(position, first);
  // A team with nobody alive has left the target standing anyway.
  const isAnotherWay = harm && !(harm.kind === "alive" && harm.survivors === 0);
  return isAnotherWay ? { kind: "either", hold, harm } : { kind: "win", hold, harm: null };
}

function afterFailure(position: Position, first: Standing): Defence {
  const { hp, survivors } = standingOf(position);
  const toLevel = hp - first.hp;
  const allow = (hits: number): Hold => ({ kind: "hits", hits, isFirst: hp === levelOf(position).hp });
  const canMatchHealth =
    survivors > first.survivors ||
    (survivors === first.survivors && isWithinReach(position, { hits: toLevel, unwounded: first.unwounded }));
  if (!canMatchHealth) return { kind: "win", hold: allow(toLevel), harm: null };
  if (toLevel > 0) return { kind: "win", hold: allow(toLevel - 1), harm: null };

  const hold = isWithinReach(position, { hits: 1 }) ? allow(0) : null;
  if (first.survivors > 0) {
    const harm = lessHealthy(position, first);
    return harm ? { kind: "win", hold, harm } : { kind: "draw", hold, harm: noHealthier(position, first) };
  }
  const kind = worstEnding(position).time < first.time ? "win" : "draw";
  const time = kind === "win" ? first.time : first.time + 1;
  if (time > GAUNTLET_LENGTH + TURNS) return { kind, hold, harm: { kind: "alive", survivors: 0 } };
  // A team that is stopped in the gauntlet hits nothing.
  return { kind, hold: time > GAUNTLET_LENGTH + 1 ? hold : null, harm: { kind: "stopped", time } };
}

/** The simplest way that is still open, in a series that is not yet settled. */
export function defenceOf(position: Position, first: Standing): Defence {
  return first.targetDown ? afterSuccess(position, first) : afterFailure(position, first);
}
