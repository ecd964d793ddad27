import type { Encounter, RunResult } from "@hvt/protocol";
import { fold, standingOf, type MatchRecord } from "@hvt/rules";
import type { Assessment } from "@hvt/solver";
import { sql } from "kysely";
import type { Assessor } from "../bot-pool/assessor.ts";
import { SECOND } from "../common/time.ts";
import type { JobHandler, Jobs } from "../jobs/jobs.ts";
import type { Match } from "../match/match.ts";
import type { Matches } from "../matches/service.ts";
import { prepared, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { orderOf, parseResult } from "./board.ts";
import { db, type RunRow } from "./tables.ts";

/** Its key is the run's match. */
export const RUN_JOB = "record-run";
/** The same, for a run on a deck. That may be costly to assess, so no other job waits for it. */
export const DECK_RUN_JOB = "record-deck-run";
/** A job that finds the solver busy steps back for this long, which does not use up one of its tries. */
const BUSY_WAIT_MS = 3 * SECOND;

export interface ResultParts {
  readonly matches: Matches;
  readonly store: Store;
  readonly jobs: Jobs;
  readonly assessor: Pick<Assessor, "assess" | "isBusy">;
}

type Ended = Pick<RunRow, "match_id" | "ended_at" | "result" | "by_accuracy" | "by_ladder">;

const select = prepared(({ match_id }: Pick<RunRow, "match_id">) =>
  db.selectFrom("runs").selectAll().where("match_id", "=", match_id),
);
/** A gauntlet's cards open to everyone when it closes, so a run that ends after that is off the board. */
const ending = ({ match_id, ended_at, result, by_accuracy, by_ladder }: Ended) =>
  db
    .updateTable("runs")
    .set({ ended_at, result, by_accuracy, by_ladder })
    .set({
      on_board: sql<number>`case when (select closes_at from gauntlets where id = runs.gauntlet_id) > ${ended_at}
        then on_board else 0 end`,
    })
    .where("match_id", "=", match_id);
const setResult = prepared(ending);
const setFirstResult = prepared((row: Ended) => ending(row).where("ended_at", "is", null));

function encountersIn(record: MatchRecord): Encounter[] {
  return fold(record).moments.flatMap(({ before: { phase, variable }, step }) =>
    step.type === "roll" && phase.kind === "roll" && phase.roll.kind === "deploy" && variable
      ? { variable, operator: phase.roll.operator, die: step.die, outcome: phase.roll.faces[step.die] }
      : [],
  );
}

/** With no `assessment`, the run has yet to be assessed. */
function endOf({ id, movedAt, record, position }: Match, assessment?: Assessment): Ended {
  if (position.phase.kind !== "over") throw new Error("Only a finished run has a result.");
  const result: RunResult = {
    ending: position.phase.ending,
    standing: standingOf(position),
    encounters: encountersIn(record),
    accuracy: assessment?.sides.operators.accuracy ?? null,
    assessed: assessment !== undefined,
    ...(assessment?.estimate && { estimate: true }),
  };
  return { match_id: id, ended_at: movedAt, result: JSON.stringify(result), ...orderOf(result) };
}

/** Puts a finished run on the board, ahead of its accuracy. It leaves alone one that is there already. */
export function finishing(match: Match): Query {
  return setFirstResult(endOf(match));
}

/** Stores each run's result when it ends, and then its accuracy. */
export function recordRuns({ matches, store, jobs, assessor }: ResultParts): void {
  matches.onEnd(({ id, terms, record }) =>
    terms.partOf && terms.partOf.kind !== "tournament"
      ? { kind: record.deck ? DECK_RUN_JOB : RUN_JOB, key: id, dueAt: matches.world().now }
      : null,
  );
  const record: JobHandler = async (match_id) => {
    const [[run], match] = await Promise.all([store.read(select({ match_id })), matches.find(match_id)]);
    if (!run || !match || (run.result && parseResult(run.result).assessed)) return undefined;
    if (!run.result) await store.write([finishing(match)]);
    if (assessor.isBusy(match.record)) return BUSY_WAIT_MS;
    await store.write([setResult(endOf(match, await assessor.assess(match.record)))]);
    return undefined;
  };
  jobs.handle(RUN_JOB, record);
  jobs.handleAside(DECK_RUN_JOB, record);
}
