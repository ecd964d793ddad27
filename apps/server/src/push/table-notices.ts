import { sql } from "kysely";
import type { JobRows } from "../jobs/jobs.ts";
import type { NoticeJobs, Notifier } from "../jobs/notices.ts";
import type { Match } from "../match/match.ts";
import { skipDamage } from "../matches/load.ts";
import type { Matches } from "../matches/service.ts";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { TABLE_NEWS, type TableNews } from "./table-news.ts";
import { db } from "./tables.ts";

const MOST_REMINDERS_AT_SUBSCRIBING = 50;

/** The numbers of the seats whose players are looking at a match's table, on any process. */
export type LookingAt = (matchId: string) => Promise<readonly number[]>;

const selectUnfinished = prepared(({ playerId }: { playerId: string }) =>
  db
    .selectFrom("seats")
    .select(["match_id", "number"])
    .where("player_id", "=", playerId)
    .where("unfinished", "=", sql.lit(1))
    .orderBy("created_at", "desc")
    .limit(sql.lit(MOST_REMINDERS_AT_SUBSCRIBING)),
);

/** Tells players what happens at their tables. Its jobs are written together with the change that calls for them. */
export class TableNotices {
  readonly #matches: Matches;
  readonly #lookingAt: LookingAt;
  readonly #kinds = new Map<TableNews, NoticeJobs>();

  constructor(matches: Matches, notifier: Notifier, lookingAt: LookingAt) {
    this.#matches = matches;
    this.#lookingAt = lookingAt;
    for (const [name, news] of Object.entries(TABLE_NEWS))
      this.#kinds.set(
        news,
        notifier.define(name, (subject, playerId) => this.#compose(news, subject, playerId)),
      );
    matches.onChange((before, match) => this.#jobsFor(before, match));
  }

  /** A device that subscribes in the middle of a turn has missed the change that would have set its reminder. */
  async remindersFor(store: Store, playerId: string): Promise<JobRows[]> {
    const [remind, { now }] = [this.#kinds.get(TABLE_NEWS.deadline), this.#matches.world()];
    const seats = await store.read(selectUnfinished({ playerId }));
    return seats.flatMap(({ match_id, number }) => remind?.(playerId, `${match_id}:${number}`, now) ?? []);
  }

  #jobsFor(before: Match | null, match: Match): JobRows[] {
    const jobs: JobRows[] = [];
    match.seats.forEach(({ playerId, left }, index) => {
      if (!playerId || left) return;
      for (const [news, jobsFor] of this.#kinds) {
        const dueIn = news.dueIn(before, match, index);
        if (dueIn !== null) jobs.push(jobsFor(playerId, `${match.id}:${index}`, this.#matches.world().now + dueIn));
      }
    });
    return jobs;
  }

  async #compose(news: TableNews, subject: string, playerId: string) {
    const [id = "", number] = subject.split(":");
    const match = await this.#matches.find(id).catch(skipDamage);
    const seat = match?.seats[Number(number)];
    if (!match || seat?.playerId !== playerId || seat.left) return null;
    const told = news.tell(match, seat, this.#matches.world().uptime);
    if (told === null || typeof told === "number") return told;
    if ((await this.#lookingAt(id)).some((index) => match.seats[index]?.playerId === playerId)) return null;
    return { ...told, path: `/m/${id}`, from: match.seats.map((each) => each.playerId) };
  }
}
