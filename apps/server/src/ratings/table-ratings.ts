import type { SeatRating, TableRatings } from "@hvt/protocol";
import { POOLED_SERIES } from "@hvt/solver/rating";
import type { Jobs } from "../jobs/jobs.ts";
import type { Match, Seat } from "../match/match.ts";
import type { Store } from "../store/store.ts";
import { contestIdOf, endsContest } from "./contest.ts";
import { botRating } from "./leaderboard.ts";
import { changeBy } from "./play.ts";
import { RESULT_JOB } from "./recorder.ts";
import * as results from "./results.ts";
import { ratingIn, standingOf } from "./standings.ts";
import type { ResultRow } from "./tables.ts";

async function changeIn(store: Store, result: ResultRow | undefined): Promise<SeatRating["change"]> {
  if (!result?.play) return null;
  const earlier = await results.latestRated(store, result, POOLED_SERIES, result);
  return changeBy(
    results.parsePlay(result.play),
    earlier.map(({ play }) => play),
  );
}

async function seatRating(store: Store, { bot, playerId }: Seat, result?: ResultRow): Promise<SeatRating | null> {
  if (bot) return { rating: botRating(bot), provisional: false, change: null };
  if (!playerId) return null;
  return { ...ratingIn(await standingOf(store, playerId)), change: await changeIn(store, result) };
}

async function recordAt(store: Store, { seats, position }: Match, seat: number | null) {
  if (seat === null || position.mode !== "duel") return null;
  const [player_id, opponent] = [seats[seat]?.playerId, seats[1 - seat]];
  if (!player_id || !opponent || !(opponent.playerId ?? opponent.bot)) return null;
  return results.recordOf(store, { player_id, opponent_id: opponent.playerId, opponent_bot: opponent.bot });
}

/** The ratings at a table, as one of its seats, or with `null` a spectator, sees them. */
export async function tableRatings(store: Store, jobs: Jobs, match: Match, seat: number | null): Promise<TableRatings> {
  const contest_id = contestIdOf(match);
  // The job is asked about first: once it is gone, all that it writes is there to be read.
  const work = endsContest(match) ? await jobs.stateOf(RESULT_JOB, contest_id) : null;
  const stored = await store.read(results.ofContest({ contest_id }));
  const resultAt = (number: number) => stored.find((result) => result.seat === number);
  return {
    seats: await Promise.all(match.seats.map((each, number) => seatRating(store, each, resultAt(number)))),
    record: await recordAt(store, match, seat),
    work,
  };
}
