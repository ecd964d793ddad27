import { TOURNAMENT, type System } from "@hvt/protocol";
import type { Random } from "@hvt/rules";
import { Refused } from "../common/refused.ts";
import { SECOND } from "../common/time.ts";
import type { World } from "../match/world.ts";
import { knockoutRounds, pairKnockout } from "./knockout.ts";
import { pairRoundRobin, roundRobinRounds } from "./round-robin.ts";
import { pairSwiss, swissRounds } from "./swiss.ts";
import { fieldOf, newTable, undecided, type Pair, type Tournament } from "./tournament.ts";

export type Moment = Pick<World, "now" | "random" | "newId">;

interface Rules {
  readonly pair: (tournament: Tournament, random: Random) => (Pair | null)[];
  readonly rounds: (tournament: Tournament) => number;
}

const RULES: Record<System, Rules> = {
  swiss: { pair: pairSwiss, rounds: swissRounds },
  "round-robin": { pair: pairRoundRobin, rounds: roundRobinRounds },
  knockout: { pair: pairKnockout, rounds: knockoutRounds },
};

export function plannedRounds(tournament: Tournament): number {
  return tournament.endedEarly ? tournament.rounds.length : RULES[tournament.system].rounds(tournament);
}

export function requireUnfinished({ over }: Tournament): void {
  if (over) throw new Refused(409, { kind: "tournament-over" });
}

function requireBetweenRounds(tournament: Tournament): void {
  requireUnfinished(tournament);
  const tables = undecided(tournament).length;
  if (tables > 0) throw new Refused(409, { kind: "tables-playing", values: { tables } });
}

/** The last player in a knockout's bracket may walk over. */
function hasEnoughPlayers(tournament: Tournament): boolean {
  if (tournament.system === "knockout" && tournament.starters) return pairKnockout(tournament).some(Boolean);
  return fieldOf(tournament).length >= TOURNAMENT.fewestPlayers;
}

export function startRound(tournament: Tournament, { now, random, newId }: Moment): Tournament {
  requireBetweenRounds(tournament);
  if (!hasEnoughPlayers(tournament)) throw new Refused(409, { kind: "too-few-players" });
  const { system, rounds, starters } = tournament;
  const pairs = RULES[system].pair(tournament, random);
  return {
    ...tournament,
    starters: starters ?? fieldOf(tournament),
    swissRounds: system === "swiss" ? swissRounds(tournament) : null,
    rounds: [...rounds, pairs.flatMap((pair, index) => (pair ? newTable(index + 1, pair, newId) : []))],
    roundStartedAt: now,
    nextRoundAt: null,
  };
}

export function endEarly(tournament: Tournament): Tournament {
  requireBetweenRounds(tournament);
  return { ...tournament, endedEarly: true };
}

/** What follows from any change: the tournament may be over, or its next round may be due. */
export function takeStock(tournament: Tournament, now: number): Tournament {
  const { rounds, auto, endedEarly } = tournament;
  const isBreak = rounds.length > 0 && undecided(tournament).length === 0;
  const over = endedEarly || (isBreak && rounds.length >= plannedRounds(tournament));
  const follows = auto && isBreak && !over && hasEnoughPlayers(tournament);
  const nextRoundAt = follows ? (tournament.nextRoundAt ?? now + TOURNAMENT.breakSeconds * SECOND) : null;
  return { ...tournament, over, nextRoundAt };
}
