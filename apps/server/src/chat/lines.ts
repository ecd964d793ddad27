import { CHAT_DAYS } from "@hvt/protocol";
import { DAY } from "../common/time.ts";
import type { Job, Jobs } from "../jobs/jobs.ts";
import { statusOf, type Match } from "../match/match.ts";
import type { Matches } from "../matches/service.ts";
import { prepared, queryBuilder } from "../store/query.ts";
import type { Store } from "../store/store.ts";

export const HISTORY = 50;
const FORGET_JOB = "forget-chat";

export interface StoredLine {
  /** The speaker's seat at the time. */
  readonly seat: number;
  /** That seat's `identity`, which stays theirs through rematches. */
  readonly speaker: string;
  readonly name: string;
  readonly text: string;
}

interface Place {
  readonly match_id: string;
  readonly first_id: string;
}

const db = queryBuilder<{ chat_lines: StoredLine & Place & { number: number } }>();

const lastNumber = (first_id: string) =>
  db
    .selectFrom("chat_lines")
    .select((is) => is.fn.coalesce(is.fn.max("number"), is.lit(0)).as("last"))
    .where("first_id", "=", first_id);
const trim = prepared(({ first_id }: Place) =>
  db
    .deleteFrom("chat_lines")
    .where("first_id", "=", first_id)
    .where((is) => is(is("number", "+", is.lit(HISTORY - 1)), "<=", lastNumber(first_id))),
);
const insert = prepared(({ match_id, first_id, seat, speaker, name, text }: StoredLine & Place) =>
  db.insertInto("chat_lines").values((is) => ({
    match_id,
    first_id,
    seat,
    speaker,
    name,
    text,
    number: is(lastNumber(first_id), "+", is.lit(1)).$notNull(),
  })),
);
const select = prepared(({ first_id }: Pick<Place, "first_id">) =>
  db
    .selectFrom("chat_lines")
    .select(["seat", "speaker", "name", "text"])
    .where("first_id", "=", first_id)
    .orderBy("number"),
);
const forget = prepared(({ match_id }: Pick<Place, "match_id">) =>
  db.deleteFrom("chat_lines").where("match_id", "=", match_id),
);
const rename = prepared(({ first_id, speaker, name }: Pick<Place & StoredLine, "first_id" | "speaker" | "name">) =>
  db.updateTable("chat_lines").set({ name }).where("first_id", "=", first_id).where("speaker", "=", speaker),
);

/** The players' chat. It is stored beside the match, never in its record, and runs on through the rematches. */
export class ChatLines {
  readonly #matches: Matches;
  readonly #store: Store;
  readonly #jobs: Jobs;

  constructor(matches: Matches, store: Store, jobs: Jobs) {
    this.#matches = matches;
    this.#store = store;
    this.#jobs = jobs;
    matches.onEnd((match) => this.#forgetting(match));
    jobs.handle(FORGET_JOB, async (match_id): Promise<undefined> => {
      await store.write([forget({ match_id })]);
    });
  }

  async add(match: Match, line: StoredLine): Promise<void> {
    const place = { match_id: match.id, first_id: match.firstId };
    const jobs = statusOf(match) === "over" ? [this.#forgetting(match)] : [];
    await this.#jobs.writeWith([trim(place), insert({ ...line, ...place })], jobs);
  }

  history({ firstId }: Match): Promise<StoredLine[]> {
    return this.#store.read(select({ first_id: firstId }));
  }

  async rename(firstId: string, speaker: string, name: string): Promise<void> {
    await this.#store.write([rename({ first_id: firstId, speaker, name })]);
  }

  #forgetting({ id }: Match): Job {
    return { kind: FORGET_JOB, key: id, dueAt: this.#matches.world().now + CHAT_DAYS * DAY };
  }
}
