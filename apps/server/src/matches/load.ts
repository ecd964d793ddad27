import { fold, type MatchRecord, type Step } from "@hvt/rules";
import { sql } from "kysely";
import { Refused } from "../common/refused.ts";
import type { Match, Seat, Terms } from "../match/match.ts";
import { compile, prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { db } from "./tables.ts";

export type MatchDetails = Omit<Terms, "listed"> & Pick<Match, "clock" | "nextSecret" | "turnStartsAt">;
export type SeatDetails = Omit<Seat, "side" | "name" | "bot" | "playerId">;

/** One query, with a row for each seat, so that everything is of the same moment. */
const selectMatch = prepared(({ id }: { id: string }) =>
  db
    .selectFrom("matches")
    .leftJoin("seats", "seats.match_id", "matches.id")
    .selectAll("matches")
    .select(["side", "name", "bot", "player_id", "seats.details as seat"])
    .select(
      sql<string | null>`(select string_agg(step, ',' order by steps.number) from steps where steps.match_id = id)`.as(
        "steps",
      ),
    )
    .where("id", "=", id)
    .orderBy("seats.number"),
);
const selectByCode = prepared(({ code }: { code: string }) =>
  db.selectFrom("matches").select("id").where("code", "=", code),
);
const selectByCommitment = prepared(({ commitment }: { commitment: string }) =>
  db.selectFrom("matches").select("id").where("commitment", "=", commitment),
);
const selectRevision = prepared(({ id }: { id: string }) =>
  db.selectFrom("matches").select("revision").where("id", "=", id),
);

type Row = NonNullable<ReturnType<typeof selectMatch>["row"]>;

function seatFrom({ side, name, bot, player_id, seat }: Row): Seat {
  if (side === null || name === null || seat === null) throw new Error("The match has no seats.");
  return { side, name, bot, playerId: player_id, ...(JSON.parse(seat) as SeatDetails) };
}

function matchFrom(row: Row, seats: Seat[]): Match {
  const { clock, nextSecret, turnStartsAt, ...terms } = JSON.parse(row.details) as MatchDetails;
  const record: MatchRecord = {
    ...(JSON.parse(row.settings) as Omit<MatchRecord, "steps">),
    steps: JSON.parse(`[${row.steps ?? ""}]`) as Step[],
    ...(row.void === 1 && { void: true }),
  };
  return {
    id: row.id,
    revision: row.revision,
    firstId: row.first_id,
    next: row.next_id,
    code: row.code,
    secret: row.secret,
    nextSecret,
    createdAt: row.created_at,
    movedAt: row.moved_at,
    turnStartsAt,
    terms: { ...terms, listed: row.listed === 1 },
    clock,
    seats,
    record,
    position: fold(record).position,
  };
}

/** Refuses a match that no longer replays, so that it spoils no request but its own. */
export async function loadMatch(store: Store, id: string): Promise<Match | null> {
  const rows = await store.read(selectMatch({ id }));
  try {
    return rows[0] ? matchFrom(rows[0], rows.map(seatFrom)) : null;
  } catch {
    throw new Refused(422, { kind: "match-damaged" });
  }
}

export function isDamage(error: unknown): boolean {
  return error instanceof Refused && error.reason.kind === "match-damaged";
}

export async function idForCode(store: Store, code: string): Promise<string | undefined> {
  return (await store.read(selectByCode({ code })))[0]?.id;
}

/** Only a finished match is found this way. */
export async function idForCommitment(store: Store, commitment: string): Promise<string | undefined> {
  return (await store.read(selectByCommitment({ commitment })))[0]?.id;
}

export async function revisionOf(store: Store, id: string): Promise<number | undefined> {
  return (await store.read(selectRevision({ id })))[0]?.revision;
}

/** The revision of each of these matches that still exists. */
export async function revisionsOf(store: Store, ids: readonly string[]): Promise<Map<string, number>> {
  // The list is filled up to a power of two, since the database keeps a plan for each length.
  const padded = Array.from({ length: 2 ** Math.ceil(Math.log2(ids.length)) }, (_, index) => ids[index] ?? "");
  const rows = await store.read(compile(db.selectFrom("matches").select(["id", "revision"]).where("id", "in", padded)));
  return new Map(rows.map(({ id, revision }) => [id, revision]));
}
