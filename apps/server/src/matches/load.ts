import { deckFrom, fold, type DeckFile, type MatchRecord, type Step } from "@hvt/rules";
import { sql } from "kysely";
import { Refused } from "../common/refused.ts";
import type { Match, Seat, Terms } from "../match/match.ts";
import { compile, prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { db } from "./tables.ts";

export type MatchDetails = Earlier<Omit<Terms, "listed">, "daysPerMove"> &
  Pick<Match, "clock" | "nextSecret" | "turnStartsAt"> &
  Pick<MatchRecord, "delegated">;
export type SeatDetails = Omit<Seat, "side" | "name" | "bot" | "playerId">;

/** As an earlier release may have stored it, without these fields. */
type Earlier<Details, Added extends keyof Details> = Omit<Details, Added> & Partial<Pick<Details, Added>>;

/** One query, with a row for each seat, so that everything is of the same moment. */
const withSeats = db
  .selectFrom("matches")
  .leftJoin("seats", "seats.match_id", "matches.id")
  .selectAll("matches")
  .select(["side", "name", "bot", "player_id", "seats.details as seat"])
  .select(
    sql<string | null>`(select string_agg(step, ',' order by steps.number) from steps where steps.match_id = id)`.as(
      "steps",
    ),
  )
  .select(sql<string | null>`(select file from decks where decks.id = deck_id and seats.number = 0)`.as("deck"))
  .orderBy("seats.number");
const selectMatch = prepared(({ id }: { id: string }) => withSeats.where("id", "=", id));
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

/** The list filled up to a power of two, since the database keeps a plan for each length. */
function padded(ids: readonly string[]): string[] {
  return Array.from({ length: 2 ** Math.ceil(Math.log2(ids.length)) }, (_, index) => ids[index] ?? "");
}

function seatFrom({ side, name, bot, player_id, seat }: Row): Seat {
  if (side === null || name === null || seat === null) throw new Error("The match has no seats.");
  const stored = JSON.parse(seat) as Earlier<
    SeatDetails,
    "handle" | "rated" | "sessions" | "identity" | "delegates" | "offerStands"
  >;
  const { handle = null, rated = false, sessions = {}, identity = stored.tokens[0] ?? "" } = stored;
  return {
    side,
    name,
    bot,
    playerId: player_id,
    delegates: false,
    offerStands: false,
    ...stored,
    handle,
    rated,
    sessions,
    identity,
  };
}

function matchFrom(row: Row, seats: Seat[]): Match {
  const { clock, nextSecret, turnStartsAt, delegated, ...terms } = JSON.parse(row.details) as Earlier<
    MatchDetails,
    "rated"
  >;
  const record: MatchRecord = {
    ...(JSON.parse(row.settings) as Omit<MatchRecord, "steps">),
    // Matches on one deck share one copy of its file.
    ...(row.deck && { deck: deckFrom(JSON.parse(row.deck) as DeckFile).file }),
    steps: JSON.parse(`[${row.steps ?? ""}]`) as Step[],
    ...(delegated && { delegated }),
    ...(row.void === 1 && { void: true }),
  };
  return {
    id: row.id,
    revision: row.revision,
    firstId: row.first_id,
    seriesId: row.series_id,
    next: row.next_id,
    code: row.code,
    secret: row.secret,
    nextSecret,
    createdAt: row.created_at,
    movedAt: row.moved_at,
    turnStartsAt,
    terms: { rated: false, daysPerMove: null, ...terms, listed: row.listed === 1 },
    clock,
    seats,
    record,
    position: fold(record).position,
  };
}

/** Refuses a match that no longer replays, so that it spoils no request but its own. */
export async function loadMatch(store: Store, id: string): Promise<Match | null> {
  return matchIn(await store.read(selectMatch({ id })));
}

/** These matches in this order, without any that are gone or damaged. */
export async function loadMatches(store: Store, ids: readonly string[]): Promise<Match[]> {
  if (ids.length === 0) return [];
  const rows = Map.groupBy(await store.read(compile(withSeats.where("id", "in", padded(ids)))), ({ id }) => id);
  return ids.flatMap((id) => {
    try {
      return matchIn(rows.get(id) ?? []) ?? [];
    } catch {
      return [];
    }
  });
}

function matchIn(rows: readonly Row[]): Match | null {
  try {
    return rows[0] ? matchFrom(rows[0], rows.map(seatFrom)) : null;
  } catch {
    throw new Refused(422, { kind: "match-damaged" });
  }
}

export function isDamage(error: unknown): boolean {
  return error instanceof Refused && error.reason.kind === "match-damaged";
}

/** For a list, in which one damaged match should not hide the others. */
export function skipDamage(error: unknown): null {
  if (!isDamage(error)) throw error;
  return null;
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
  const rows = await store.read(
    compile(db.selectFrom("matches").select(["id", "revision"]).where("id", "in", padded(ids))),
  );
  return new Map(rows.map(({ id, revision }) => [id, revision]));
}
