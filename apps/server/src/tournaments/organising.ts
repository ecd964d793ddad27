import { cleanText, TOURNAMENT, type AdjustRequest, type TournamentOrder } from "@hvt/protocol";
import { deckId, PRESETS, startingPosition, whyNotSettings, writtenOptions, type DeckFile } from "@hvt/rules";
import { Refused } from "../common/refused.ts";
import { requireUnfinished } from "./rounds.ts";
import { withTable, type Outcome, type Table, type Tournament } from "./tournament.ts";

const NEITHER: Outcome = { result: "neither", winner: null, decidedBy: null };

function nameFrom(typed: string): string {
  const name = cleanText(typed, TOURNAMENT.nameLength);
  if (name === "") throw new Refused(400, { kind: "tournament-needs-name" });
  return name;
}

export function createTournament(
  order: TournamentOrder,
  made: Pick<Tournament, "id" | "code" | "organiserId" | "createdAt">,
  deck?: DeckFile,
): Tournament {
  const { system, difficulty, options = PRESETS.versus, clock } = order;
  const position = startingPosition({ mode: "duel", difficulty, options, deck });
  const reason = whyNotSettings(position);
  if (reason) throw new Refused(400, reason);
  return {
    ...made,
    revision: 0,
    name: nameFrom(order.name),
    system,
    difficulty,
    options: writtenOptions(position.options),
    ...(deck && { deck: deckId(deck) }),
    clock,
    listed: order.listed ?? false,
    auto: order.auto ?? false,
    latecomers: order.latecomers ?? "admit",
    swissRounds: system === "swiss" ? (order.rounds ?? null) : null,
    roundStartedAt: null,
    nextRoundAt: null,
    over: false,
    endedEarly: false,
    starters: null,
    entrants: [],
    rounds: [],
  };
}

/** Once it is over, it can still be renamed, listed or unlisted. */
export function adjust(tournament: Tournament, change: AdjustRequest): Tournament {
  const { name = tournament.name, listed = tournament.listed, auto = tournament.auto } = change;
  const { latecomers = tournament.latecomers, rounds: swissRounds = tournament.swissRounds } = change;
  const adjusted = { ...tournament, name: nameFrom(name), listed, auto, latecomers };
  if (tournament.system !== "swiss" || swissRounds === tournament.swissRounds) return adjusted;
  requireUnfinished(tournament);
  const rounds = tournament.rounds.length;
  if (swissRounds !== null && swissRounds < rounds)
    throw new Refused(409, { kind: "rounds-played", values: { rounds } });
  return { ...adjusted, swissRounds };
}

function rulingFrom({ system, entrants }: Tournament, { seats }: Table, result: string): Outcome {
  const [decidedBy, isBye] = ["organiser" as const, seats[1] === null];
  const winner = seats.findIndex((index) => entrants[index ?? -1]?.player === result);
  if (winner >= 0) return { result: isBye ? "bye" : "win", winner, decidedBy };
  if (result === "neither") return { ...NEITHER, decidedBy };
  if (result !== "draw" || isBye) throw new Refused(400, { kind: "not-a-result" });
  if (system === "knockout") throw new Refused(409, { kind: "knockout-draw" });
  return { result, winner: null, decidedBy };
}

/** A table that is still playing is called off, so that taking its correction back leaves it with no score. */
export function correct(tournament: Tournament, at: { round: number; table: number }, result: string | null) {
  const table = tournament.rounds[at.round - 1]?.find(({ number }) => number === at.table);
  if (!table) throw new Refused(404, { kind: "no-such-pairing" });
  if (tournament.system === "knockout" && at.round < tournament.rounds.length)
    throw new Refused(409, { kind: "bracket-moved-on" });
  if (result === null) return table.ruling ? withTable(tournament, table, { ruling: null }) : tournament;
  return withTable(tournament, table, {
    played: table.played ?? NEITHER,
    ruling: rulingFrom(tournament, table, result),
  });
}
