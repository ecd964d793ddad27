import { Refused } from "../common/refused.ts";
import { SECOND } from "../common/time.ts";
import type { JobHandler } from "../jobs/jobs.ts";
import type { NoticeJobs } from "../jobs/notices.ts";
import type { MatchPlan } from "../match/create.ts";
import type { Match } from "../match/match.ts";
import { isBetweenLegs } from "../match/series.ts";
import { Turns } from "../matches/turns.ts";
import type { Query } from "../store/query.ts";
import type { Decision, Ledger, LedgerParts } from "./ledger.ts";
import { NOTICE_AFTER_MS } from "./notices.ts";
import { startRound } from "./rounds.ts";
import { legsOf, outcomeAt, planFor } from "./series.ts";
import {
  latestRound,
  mapTables,
  outcomeOf,
  tablesAt,
  tablesToClose,
  type Outcome,
  type Table,
  type Tournament,
} from "./tournament.ts";

/** Its key is the series' id. */
export const TABLE_JOB = "score-table";
const SYNC_JOB = "tend-tables";
const ROUND_JOB = "next-round";
/** So few at a time that no move waits noticeably for them. */
const DEALT_AT_A_TIME = 8;
/** A request deals and closes the tables itself. The job is for when its process dies first. */
const SYNC_AFTER_MS = 2 * SECOND;

const needsSync = (tournament: Tournament) =>
  tablesAt(tournament, "planned").length + tablesToClose(tournament).length > 0;

/** Losing every race to commit is no fault of a job's, and should not put it off for minutes. */
export function patiently(work: JobHandler): JobHandler {
  return (...given) =>
    work(...given).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      if (error.reason.kind === "no-such-tournament") return undefined;
      if (error.reason.kind === "tournament-busy") return SECOND;
      throw error;
    });
}

/** A table that was settled while it played keeps that result. One that was never played has nothing to assess. */
function scored(table: Table, outcome: Outcome): Table {
  if (table.stage === "ended" || table.stage === "assessed") return table;
  const wasPlayed = outcome.result !== "neither" && outcome.decidedBy !== "no-show";
  return { ...table, played: table.played ?? outcome, stage: wasPlayed ? "ended" : "assessed" };
}

/**
 * Keeps a tournament and its matches in step. A round is committed first, with the id of each of its series, and
 * dealt afterwards. So after a kill, dealing it again makes only the tables that are missing.
 */
export class TableManager {
  readonly #parts: LedgerParts;
  readonly #ledger: Ledger;
  readonly #noticesFor: NoticeJobs;
  readonly #turns = new Turns();

  constructor(parts: LedgerParts, ledger: Ledger, noticesFor: NoticeJobs) {
    const { matches, jobs } = (this.#parts = parts);
    this.#ledger = ledger;
    this.#noticesFor = noticesFor;
    matches.onEnd((match) =>
      match.terms.partOf?.kind === "tournament" && match.seriesId && !isBetweenLegs(match)
        ? { kind: TABLE_JOB, key: match.seriesId, dueAt: matches.world().now }
        : null,
    );
    ledger.onChange((before, after, now) => {
      const { id: key, nextRoundAt } = after;
      return [
        ...(needsSync(after) ? [{ kind: SYNC_JOB, key, dueAt: now + SYNC_AFTER_MS }] : []),
        ...(nextRoundAt && nextRoundAt !== before.nextRoundAt ? [{ kind: ROUND_JOB, key, dueAt: nextRoundAt }] : []),
      ];
    });
    const handle = (kind: string, work: (key: string) => Promise<unknown>) =>
      jobs.handle(
        kind,
        patiently((key) => work(key).then(() => undefined)),
      );
    handle(TABLE_JOB, (series) => this.#score(series));
    handle(SYNC_JOB, (id) => this.#sync(id));
    handle(ROUND_JOB, (id) =>
      this.change(id, (tournament, moment) =>
        (tournament.nextRoundAt ?? Infinity) <= moment.now ? startRound(tournament, moment) : tournament,
      ),
    );
  }

  /** The tournament, with every table that it names ready to be sat at. */
  async read(id: string): Promise<Tournament> {
    const tournament = await this.#ledger.read(id);
    return tablesAt(tournament, "planned").length > 0 ? this.#sync(id) : tournament;
  }

  async change(id: string, decide: Decision): Promise<Tournament> {
    const tournament = await this.#ledger.change(id, decide);
    return needsSync(tournament) ? this.#sync(id) : tournament;
  }

  /** Takes the results whose jobs have yet to run, as far as the first table that really is still playing. */
  async catchUp(id: string): Promise<void> {
    for (const { series, played } of latestRound(await this.read(id)))
      if (series && !played && !(await this.#score(series))) return;
  }

  /** False if the series goes on. */
  async #score(series: string): Promise<boolean> {
    const last = (await legsOf(this.#parts.matches, series)).at(-1);
    const [id, outcome] = [last?.terms.partOf?.id, last && outcomeAt(last)];
    if (!id || !outcome) return false;
    await this.#ledger.change(id, (tournament) =>
      mapTables(tournament, (table) => (table.series === series ? scored(table, outcome) : table)),
    );
    return true;
  }

  #sync(id: string): Promise<Tournament> {
    return this.#turns.take(id, async () => {
      let tournament = await this.#ledger.read(id);
      while (tablesAt(tournament, "planned").length > 0) tournament = await this.#deal(tournament);
      for (const table of tablesToClose(tournament)) await this.#close(tournament, table);
      return tournament;
    });
  }

  async #deal(tournament: Tournament): Promise<Tournament> {
    const { matches, readDeck } = this.#parts;
    const deck = tournament.deck ? await readDeck(tournament.deck) : undefined;
    const planned = tablesAt(tournament, "planned");
    const dealt = new Set(planned.map(({ series }) => series));
    while (planned.length > 0) {
      const plans = planned
        .splice(0, DEALT_AT_A_TIME)
        .map((table) => planFor(tournament, table, matches.world(), deck));
      await Promise.all(plans.map((plan) => matches.create(plan, this.#notices(plan))));
    }
    return this.#ledger.change(tournament.id, (latest) =>
      mapTables(latest, (table) =>
        table.stage === "planned" && dealt.has(table.series) ? { ...table, stage: "running" } : table,
      ),
    );
  }

  #notices({ id = "", entrants }: MatchPlan): Query[] {
    const dueAt = this.#parts.matches.world().now + NOTICE_AFTER_MS;
    return entrants.flatMap(({ playerId }) => (playerId ? this.#noticesFor(playerId, id, dueAt).insert : []));
  }

  async #close(tournament: Tournament, table: Table): Promise<void> {
    const { matches } = this.#parts;
    const loser = outcomeOf(tournament, table)?.winner === 0 ? 1 : 0;
    for (let id = table.series; id;) {
      const leg: Match = await matches.change(id, { type: "close-table", loser });
      id = isBetweenLegs(leg) ? leg.next : null;
    }
  }
}
