import { BOT_NAMES, seatName, TOURNAMENT, type EntryStatus, type ServerReason } from "@hvt/protocol";
import type { Strength } from "@hvt/solver";
import { Refused } from "../common/refused.ts";
import { requireUnfinished, type Moment } from "./rounds.ts";
import { swissField } from "./swiss.ts";
import {
  fieldOf,
  latestRound,
  newTable,
  undecided,
  withEntrant,
  withTable,
  type Entrant,
  type Tournament,
} from "./tournament.ts";

/** Those who have left keep their entry, so there has to be a bound on them too. */
const MOST_ENTRANTS_EVER = 2 * TOURNAMENT.mostPlayers;

const AGAIN: Record<Exclude<EntryStatus, "left">, ServerReason> = {
  in: { kind: "already-checked-in" },
  waiting: { kind: "awaiting-admission" },
  dropped: { kind: "dropped-by-organiser" },
};

/** -1 if they have never checked in. */
export function indexOf({ entrants }: Tournament, player: string): number {
  return entrants.findIndex((entrant) => entrant.player === player);
}

const holdsPlace = ({ status }: Entrant) => status === "in" || status === "waiting";
const isBracketDrawn = ({ system, starters }: Tournament) => system === "knockout" && starters !== null;

function requireRoom({ entrants }: Tournament, index: number): void {
  const others = entrants.filter((entrant, each) => each !== index && holdsPlace(entrant));
  if (others.length >= TOURNAMENT.mostPlayers || index >= MOST_ENTRANTS_EVER)
    throw new Refused(409, { kind: "tournament-full", values: { most: TOURNAMENT.mostPlayers } });
}

function add(tournament: Tournament, entrant: Entrant): Tournament {
  const { entrants } = tournament;
  requireRoom(tournament, entrants.length);
  const taken = entrants.map(({ name }) => name);
  return { ...tournament, entrants: [...entrants, { ...entrant, name: seatName(entrant.name, taken) }] };
}

/** A bye that somebody could still be seated against. In a knockout, only the first round's are open. */
function openBye(tournament: Tournament) {
  if (undecided(tournament).length === 0 || (isBracketDrawn(tournament) && tournament.rounds.length > 1)) return;
  const isOpen = ([one, other]: readonly (number | null)[]) =>
    other === null && tournament.entrants[one ?? -1]?.status === "in";
  // The top seed's bye is the last to go.
  const byes = latestRound(tournament).filter(({ seats, ruling }) => isOpen(seats) && !ruling);
  return byes.sort((one, other) => other.seats[0] - one.seats[0])[0];
}

function isInBracket({ rounds }: Tournament, index: number): boolean {
  return rounds[0]?.some(({ seats }) => seats.includes(index)) ?? false;
}

function seatAgainstBye(tournament: Tournament, index: number, { newId }: Moment): Tournament {
  if (latestRound(tournament).some(({ seats }) => seats.includes(index)))
    throw new Refused(409, { kind: "already-paired" });
  const bye = openBye(tournament);
  if (!bye) throw new Refused(409, { kind: isBracketDrawn(tournament) ? "bracket-closed" : "no-bye-to-fill" });
  return withTable(tournament, bye, newTable(bye.number, [bye.seats[0], index], newId));
}

/** Someone who left of their own accord may come back, as a latecomer. */
export function checkIn(tournament: Tournament, newcomer: Pick<Entrant, "player" | "name" | "handle">): Tournament {
  const { id, starters, latecomers } = tournament;
  const index = indexOf(tournament, newcomer.player);
  const before = tournament.entrants[index];
  if (tournament.over) throw new Refused(409, { kind: "tournament-over" }, { id });
  if (before && before.status !== "left") throw new Refused(409, AGAIN[before.status], { id });
  const needsPlace = isBracketDrawn(tournament) && !isInBracket(tournament, index);
  if (needsPlace && !openBye(tournament)) throw new Refused(409, { kind: "bracket-closed" }, { id });
  const status = needsPlace || (starters && latecomers === "ask") ? "waiting" : "in";
  if (!before) return add(tournament, { ...newcomer, bot: null, status });
  requireRoom(tournament, index);
  return withEntrant(tournament, index, { status });
}

/** Admits or readmits. With `now`, they play at once against a bye, which is the only way into a knockout that has begun. */
export function admit(tournament: Tournament, index: number, now: boolean, moment: Moment): Tournament {
  requireUnfinished(tournament);
  requireRoom(tournament, index);
  const isIn = tournament.entrants[index]?.status === "in";
  const admitted = isIn ? tournament : withEntrant(tournament, index, { status: "in" });
  const needsPlace = isBracketDrawn(tournament) && !isInBracket(tournament, index);
  return now || needsPlace ? seatAgainstBye(admitted, index, moment) : admitted;
}

/** A retry names the same `player` as its first try, and adds nobody. */
export function addBot(
  tournament: Tournament,
  bot: Strength,
  now: boolean,
  moment: Moment,
  player = moment.newId(),
): Tournament {
  if (indexOf(tournament, player) >= 0) return tournament;
  requireUnfinished(tournament);
  const field = tournament.system === "swiss" ? swissField(tournament) : fieldOf(tournament);
  if (!now && !isBracketDrawn(tournament) && field.length % 2 === 0) throw new Refused(409, { kind: "no-odd-seat" });
  const added = add(tournament, { player, name: BOT_NAMES[bot], handle: null, bot, status: "in" });
  return admit(added, tournament.entrants.length, now, moment);
}

/** They are paired no more, and lose the table that they are at, if any. */
export function withdraw(tournament: Tournament, index: number, status: "left" | "dropped"): Tournament {
  requireUnfinished(tournament);
  if (tournament.entrants[index]?.status === status) return tournament;
  const gone = withEntrant(tournament, index, { status });
  const table = latestRound(gone).find(({ seats, played }) => !played && seats.includes(index));
  if (!table) return gone;
  const winner = 1 - table.seats.indexOf(index);
  return withTable(gone, table, { played: { result: "win", winner, decidedBy: "dropped" } });
}

export function leave(tournament: Tournament, player: string): Tournament {
  const index = indexOf(tournament, player);
  const entrant = tournament.entrants[index];
  if (!entrant) throw new Refused(409, { kind: "not-checked-in" });
  return holdsPlace(entrant) ? withdraw(tournament, index, "left") : tournament;
}

export function requireEntrant(tournament: Tournament, player: string): number {
  const index = indexOf(tournament, player);
  if (index < 0) throw new Refused(404, { kind: "no-such-entry" });
  return index;
}
