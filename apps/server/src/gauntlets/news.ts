import { runNotice } from "@hvt/text";
import { sql } from "kysely";
import { DAY, MINUTE } from "../common/time.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { Notice, Notifier } from "../jobs/notices.ts";
import { prepared } from "../store/query.ts";
import { parseResult } from "./board.ts";
import { runOf, type RunParts } from "./runs.ts";
import { db } from "./tables.ts";

/** Its key is the run's match. */
const NEWS_JOB = "tell-builder";
/** Runs that end within this time of a notification are told together, by the latest. */
const REST_MS = 10 * MINUTE;
/** How far back to look for a run whose runner is not blocked or banned. */
const MOST_LOOKED_AT = 10;

export interface NewsParts extends RunParts {
  readonly jobs: Jobs;
  readonly notifier: Notifier;
}

/** What a builder is told of a finished run. It names no card. */
interface RunNews {
  readonly builderId: string;
  readonly gauntletId: string;
  readonly runner: string;
  readonly targetDown: boolean;
}

const select = prepared(({ match_id }: { match_id: string }) =>
  db
    .selectFrom("runs")
    .innerJoin("gauntlets", "gauntlets.id", "gauntlet_id")
    .innerJoin("players", "players.id", "player_id")
    .select(["builder_id", "gauntlet_id", "player_id", "runs.name", "handle"])
    .where("match_id", "=", match_id)
    .where("on_board", "=", sql.lit(1))
    .where("banned", "=", sql.lit(0)),
);

const selectLatest = prepared(({ gauntlet_id }: { gauntlet_id: string }) =>
  db
    .selectFrom("runs")
    .select("match_id")
    .where("gauntlet_id", "=", gauntlet_id)
    .where("on_board", "=", sql.lit(1))
    .where("ended_at", "is not", null)
    .orderBy("ended_at", "desc")
    .limit(sql.lit(MOST_LOOKED_AT)),
);

/** `null` unless this match is a finished run, on the board of a builder who would want to hear from its runner. */
async function newsOf(parts: RunParts, match_id: string): Promise<RunNews | null> {
  const [row] = await parts.store.read(select({ match_id }));
  if (!row?.builder_id) return null;
  const [run, { blocked }] = await Promise.all([runOf(parts, row), parts.people.blocksOf(row.builder_id)]);
  if (!run?.result || blocked.includes(row.player_id)) return null;
  const { targetDown } = parseResult(run.result).standing;
  return { builderId: row.builder_id, gauntletId: row.gauntlet_id, runner: row.handle ?? row.name, targetDown };
}

async function latestNotice(parts: RunParts, gauntlet_id: string, playerId: string): Promise<Notice | null> {
  for (const { match_id } of await parts.store.read(selectLatest({ gauntlet_id }))) {
    const news = await newsOf(parts, match_id);
    if (news?.builderId !== playerId) continue;
    return {
      words: () => runNotice(news.runner, news.targetDown),
      path: `/g/${gauntlet_id}`,
      restMs: REST_MS,
      lifetimeMs: 7 * DAY,
    };
  }
  return null;
}

/** Notifies a builder when someone has run their gauntlet. */
export function tellBuilders(parts: NewsParts): void {
  const { matches, jobs, notifier } = parts;
  const noticeJobs = notifier.define("run", (gauntletId, playerId) => latestNotice(parts, gauntletId, playerId));
  matches.onEnd(({ id, terms }) =>
    terms.partOf?.kind === "gauntlet" ? { kind: NEWS_JOB, key: id, dueAt: matches.world().now } : null,
  );
  jobs.handle(NEWS_JOB, async (matchId): Promise<undefined> => {
    const news = await newsOf(parts, matchId);
    if (news) await jobs.writeWith([], [noticeJobs(news.builderId, news.gauntletId, matches.world().now)]);
  });
}
