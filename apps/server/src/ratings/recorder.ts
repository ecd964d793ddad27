import type { Assessor } from "../bot-pool/assessor.ts";
import { SECOND } from "../common/time.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { Match } from "../match/match.ts";
import type { Matches } from "../matches/service.ts";
import type { Store } from "../store/store.ts";
import { contestIdOf, countsFor, endsContest, legsFrom, outcomeFor } from "./contest.ts";
import { luckIn, playIn } from "./play.ts";
import * as results from "./results.ts";
import { refreshStanding } from "./standings.ts";

/** Its key is the contest's id. */
export const RESULT_JOB = "record-result";
/** A job that finds the solver busy steps back for this long, which does not use up one of its tries. */
const BUSY_WAIT_MS = 3 * SECOND;

export interface RecorderSettings {
  readonly matches: Matches;
  readonly store: Store;
  readonly jobs: Jobs;
  readonly assessor: Pick<Assessor, "assess" | "isBusy">;
}

/** Stores each player's result when a contest ends, or when a seat in a finished one becomes theirs. */
export function recordResults({ matches, store, jobs, assessor }: RecorderSettings): void {
  function jobFor(match: Match) {
    return endsContest(match) ? { kind: RESULT_JOB, key: contestIdOf(match), dueAt: matches.world().now } : null;
  }

  async function assessed(legs: readonly Match[]) {
    return Promise.all(legs.map(async ({ record, seats }) => ({ ...(await assessor.assess(record)), seats })));
  }

  /** False if it has to wait for the solver. A result that is stored already is never worked out again. */
  async function storeMissing(contest_id: string, legs: readonly Match[], last: Match): Promise<boolean> {
    const stored = (await store.read(results.ofContest({ contest_id }))).map(({ seat }) => seat);
    const missing = [...last.seats.entries()].filter(([number, { playerId }]) => playerId && !stored.includes(number));
    if (missing.length === 0) return true;
    const needsSolver = missing.some(([, seat]) => countsFor(last, seat));
    if (needsSolver && assessor.isBusy()) return false;
    const assessments = needsSolver ? await assessed(legs) : [];
    const inserts = missing.map(([number, seat]) => {
      const played = assessments.flatMap(({ seats, ...leg }) =>
        seats[number] ? { ...leg, side: seats[number].side } : [],
      );
      const counts = countsFor(last, seat);
      return results.insert({
        contest_id,
        match_id: last.id,
        seat: number,
        opponent_bot: last.seats.find(({ bot }) => bot)?.bot ?? null,
        legs: last.seriesId ? 2 : 1,
        listed: Number(last.terms.listed && last.terms.spectators),
        ended_at: last.movedAt,
        outcome: outcomeFor(last, seat),
        luck: counts ? luckIn(played) : null,
        play: counts ? JSON.stringify(playIn(played)) : null,
      });
    });
    return store.write(inserts);
  }

  matches.onEnd(jobFor);
  matches.onClaim(jobFor);
  jobs.handle(RESULT_JOB, async (contest_id) => {
    const first = await matches.find(contest_id);
    const legs = first ? await legsFrom(matches, first) : [];
    const last = legs.at(-1);
    if (last && endsContest(last) && !(await storeMissing(contest_id, legs, last))) return BUSY_WAIT_MS;
    const rows = await store.read(results.ofContest({ contest_id }));
    for (const row of rows) {
      // The other seat's result may be older than this seat's player.
      if (rows.some((other) => other !== row && other.opponent_id === null))
        await store.write([results.setOpponent(row)]);
      await refreshStanding(store, row.player_id);
    }
    return undefined;
  });
}
