import type { TournamentHead, TournamentSheet, TournamentSummary } from "@hvt/protocol";
import { plannedRounds } from "./rounds.ts";
import { resultsOf } from "./sheet.ts";
import { fieldOf, tablesAt, type Tournament } from "./tournament.ts";

function headOf(tournament: Tournament): Omit<TournamentHead, "now"> {
  const { id, revision, name, system, difficulty, options, clock, listed, auto, latecomers } = tournament;
  const { code, deck, createdAt, roundStartedAt, nextRoundAt, over } = tournament;
  return {
    ...{ id, revision, name, system, difficulty, options, clock, listed, auto, latecomers },
    ...{ code: listed ? code : null, createdAt, roundStartedAt, nextRoundAt, over },
    ...(deck && { deck }),
    swissRounds: tournament.swissRounds,
    plannedRounds: plannedRounds(tournament),
    assessing: tablesAt(tournament, "ended").length > 0,
  };
}

const sheets = new WeakMap<Tournament, Omit<TournamentSheet, "now">>();

/** What anyone who has its id may see. It is worked out once for each revision, however many ask. */
export function sheetOf(tournament: Tournament, now: number): TournamentSheet {
  const sheet = sheets.get(tournament) ?? { ...headOf(tournament), ...resultsOf(tournament) };
  sheets.set(tournament, sheet);
  return { ...sheet, now };
}

export function summaryOf(tournament: Tournament): TournamentSummary {
  const { id, name, system, over, createdAt, rounds } = tournament;
  return { id, name, system, over, createdAt, players: fieldOf(tournament).length, round: rounds.length };
}
