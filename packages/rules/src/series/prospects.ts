import type { ChallengeId } from "../deck/cards.ts";
import type { Die } from "../die.ts";
import { unspent } from "../play/gauntlet.ts";
import { isAlive } from "../play/member.ts";
import { currentChallenge, inConfrontation, levelOf, type Position } from "../play/position.ts";
import { GAUNTLET_LENGTH, TURNS } from "../settings.ts";
import { standingOf, type Standing } from "./ladder.ts";

/** What the operators are asked for: so many hits and so many of them unwounded, by the end of a turn. */
export interface Task {
  readonly hits: number;
  readonly unwounded?: number;
  readonly byTurn?: number;
}

/** The most challenges that can still heal whoever faces them, whichever cards lie face down. */
function criticalsAhead(position: Position): number {
  const { deck, options, cleared, variable, spent } = position;
  const left = GAUNTLET_LENGTH - cleared;
  if (options.criticals === "always") return left;
  const heals = (card: ChallengeId, die: Die) => deck.challenges.get(card).variables[die].tag === "crit-success";
  const numbers = unspent(spent).filter((die) => deck.challenges.ids.some((card) => heals(card, die))).length;
  const unpicked = variable === null ? left : left - 1;
  const later = Math.min(unpicked, options.variables === "once" ? numbers : numbers * unpicked);
  const card = currentChallenge(position);
  return later + (card && variable && heals(card, variable) ? 1 : 0);
}

/** The most wounds that the rest of the gauntlet can mend. */
function healsAhead(position: Position): number {
  const { team, cleared, phase } = position;
  if (inConfrontation(position)) return 0;
  const tries = team
    .filter(isAlive)
    .reduce((sum, { heals, acted }) => sum + Math.min(heals, GAUNTLET_LENGTH - cleared - (acted ? 1 : 0)), 0);
  const isHealing = phase.kind === "roll" && phase.roll.kind === "heal";
  return tries + (isHealing ? 1 : 0) + criticalsAhead(position);
}

/** Whether the kindest dice would do it, with the kindest of the cards and variables that are still to come. */
export function isWithinReach(position: Position, { hits, unwounded = 0, byTurn = TURNS }: Task): boolean {
  const { team, turn, phase } = position;
  const now = standingOf(position);
  if (byTurn < Math.max(turn, 1) || unwounded > now.survivors) return false;
  const recoveries = Math.max(0, unwounded - now.unwounded - healsAhead(position));
  const rolling =
    phase.kind === "roll" && (phase.roll.kind === "attack" || phase.roll.kind === "recover") && phase.roll;
  const toAct = team.filter(
    (member) => turn > 0 && isAlive(member) && (!member.acted || (rolling && rolling.operator === member.id)),
  );
  const laterTurns = byTurn - turn;
  if (laterTurns === 0 && recoveries > toAct.filter(({ health }) => health === "wounded").length) return false;
  return hits + recoveries <= toAct.length + laterTurns * now.survivors;
}

/** No ending is worse for the operators than this one, in which they hit nothing more and every shot lands. */
export function worstEnding(position: Position): Standing {
  const { turn, cleared, shots } = position;
  const now = standingOf(position);
  const lostAt = (time: number) => ({ ...now, survivors: 0, unwounded: 0, time });
  // A challenge kills one operator at most.
  if (turn === 0) return lostAt(Math.min(cleared + now.survivors, GAUNTLET_LENGTH + 1));

  const perTurn = levelOf(position).shots;
  const toKillAll = now.survivors + now.unwounded;
  const shotsLeft = shots + (TURNS - turn) * perTurn;
  if (shotsLeft >= toKillAll) return lostAt(now.time + Math.ceil(Math.max(0, toKillAll - shots) / perTurn));

  const wounded = now.survivors - now.unwounded;
  const harmsLeft = toKillAll - shotsLeft;
  const unwounded = shotsLeft <= wounded ? now.unwounded : Math.floor(harmsLeft / 2);
  return { ...now, survivors: harmsLeft - unwounded, unwounded, time: GAUNTLET_LENGTH + TURNS };
}
