import { commitmentTo, deckId } from "@hvt/rules";
import { nextDeadline } from "../match/deadline.ts";
import { isExhibition, statusOf, winningSide, type Match } from "../match/match.ts";
import { isUnfinished } from "../match/series.ts";
import { prepared, required, type Query } from "../store/query.ts";
import type { MatchDetails, SeatDetails } from "./load.ts";
import { db, type MatchRow, type SeatRow, type StepRow } from "./tables.ts";

/** The columns that every commit sets. */
function progressOf({ revision, movedAt, terms, clock, nextSecret, turnStartsAt, record }: Match) {
  const { spectators, strangers, aids, rated, pickedTeam, partOf } = terms;
  const details: MatchDetails = {
    daysPerMove: terms.daysPerMove ?? undefined,
    delegated: record.delegated,
    spectators,
    strangers,
    aids,
    rated,
    pickedTeam,
    partOf,
    comeBy: terms.comeBy,
    clock,
    nextSecret,
    turnStartsAt,
  };
  return { revision, moved_at: movedAt, details: JSON.stringify(details) };
}

/** The columns that few commits change. SQLite rewrites an index for each column that is set, even to the value it had. */
function standingOf(match: Match) {
  const status = statusOf(match);
  return {
    status,
    code: match.code,
    next_id: match.next,
    winner: winningSide(match),
    void: match.record.void ? 1 : 0,
    commitment: status === "over" ? commitmentTo(match.secret) : null,
  };
}

type Progress = ReturnType<typeof progressOf> & { id: string; before: number };
type Timed = Progress & Pick<MatchRow, "due_at">;

/** A stand-in row has no keys to list, so its columns are named here. */
function columns<Row extends object, const Name extends keyof Row>(row: Row, names: readonly Name[]): Pick<Row, Name> {
  return Object.fromEntries(names.map((name) => [name, row[name]])) as Pick<Row, Name>;
}

const PROGRESS = ["revision", "moved_at", "details"] as const;
const STANDING = ["due_at", "status", "code", "next_id", "winner", "void", "commitment"] as const;
const FIXED = [
  "id",
  "first_id",
  "series_id",
  "secret",
  "listed",
  "exhibition",
  "created_at",
  "deck_id",
  "settings",
] as const;
const SEAT = ["side", "name", "bot", "player_id", "created_at", "unfinished", "details"] as const;

const unchanged = ({ id, before }: Progress) =>
  db.updateTable("matches").where("id", "=", id).where("revision", "=", before);
const updateProgress = prepared((row: Progress) => unchanged(row).set(columns(row, PROGRESS)));
const updateDeadline = prepared((row: Timed) => unchanged(row).set(columns(row, [...PROGRESS, "due_at"])));
const updateAll = prepared((row: Timed & ReturnType<typeof standingOf>) =>
  unchanged(row).set(columns(row, [...PROGRESS, ...STANDING])),
);
const insertMatch = prepared((row: MatchRow) =>
  db
    .insertInto("matches")
    .values(columns(row, [...FIXED, ...PROGRESS, ...STANDING]))
    .onConflict((conflict) => conflict.doNothing()),
);
const upsertSeat = prepared((row: SeatRow) =>
  db
    .insertInto("seats")
    .values(columns(row, ["match_id", "number", ...SEAT]))
    .onConflict((conflict) => conflict.columns(["match_id", "number"]).doUpdateSet(columns(row, SEAT))),
);
const insertStep = prepared((row: StepRow) =>
  db.insertInto("steps").values(columns(row, ["match_id", "number", "step", "made_at"])),
);
const deleteMatch = prepared(({ id, revision }: Pick<Match, "id" | "revision">) =>
  db.deleteFrom("matches").where("id", "=", id).where("revision", "=", revision),
);

/** The seats and steps in which the match differs from how it was, or all of them. */
function partsOf(match: Match, before?: Match): Query[] {
  const { id: match_id, seats, record, movedAt, createdAt: created_at } = match;
  const unfinished = Number(isUnfinished(match));
  const hasFinished = !unfinished && before !== undefined && isUnfinished(before);
  const queries: Query[] = [];
  seats.forEach((seat, number) => {
    if (seat === before?.seats[number] && !(hasFinished && seat.playerId)) return;
    const { side, name, bot, playerId: player_id, ...rest } = seat;
    const details = JSON.stringify(rest satisfies SeatDetails);
    queries.push(upsertSeat({ match_id, number, side, name, bot, player_id, created_at, unfinished, details }));
  });
  for (let number = before?.record.steps.length ?? 0; number < record.steps.length; number++) {
    queries.push(insertStep({ match_id, number, step: JSON.stringify(record.steps[number]), made_at: movedAt }));
  }
  return queries;
}

/** The write lands only if the match's id and code are both free. */
export function inserting(match: Match): Query[] {
  const { format, deck, mode, difficulty, options, carried, firstLeg } = match.record;
  const row = {
    id: match.id,
    first_id: match.firstId,
    series_id: match.seriesId,
    secret: match.secret,
    listed: Number(match.terms.listed),
    exhibition: Number(isExhibition(match)),
    created_at: match.createdAt,
    deck_id: deck ? deckId(deck) : null,
    settings: JSON.stringify({ format, mode, difficulty, options, carried, firstLeg }),
    due_at: nextDeadline(match),
    ...progressOf(match),
    ...standingOf(match),
  };
  return [required(insertMatch(row)), ...partsOf(match)];
}

function updateOf(before: Match, match: Match): Query {
  const { revision, moved_at, details } = progressOf(match);
  const row = { id: before.id, before: before.revision, revision, moved_at, details, due_at: nextDeadline(match) };
  if (statusOf(match) !== statusOf(before) || match.next !== before.next || match.code !== before.code)
    return updateAll({ ...row, ...standingOf(match) });
  return row.due_at === nextDeadline(before) ? updateProgress(row) : updateDeadline(row);
}

/** The write lands only if the stored match is still `before`. */
export function updating(before: Match, match: Match): Query[] {
  return [required(updateOf(before, match)), ...partsOf(match, before)];
}

/** Its seats, steps and whatever else refers to it go with it. */
export function deleting(match: Pick<Match, "id" | "revision">): Query {
  return deleteMatch(match);
}

/** Whether two matches would be stored alike. */
export function storedAlike(one: Match, other: Match): boolean {
  const stored = (match: Match) => JSON.stringify(inserting(match).map(({ parameters }) => parameters));
  return stored(one) === stored(other);
}
