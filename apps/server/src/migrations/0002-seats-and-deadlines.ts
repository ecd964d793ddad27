import { commitmentTo, fold, winnerOf, type MatchRecord, type Step } from "@hvt/rules";
import { sql, type Kysely } from "kysely";
import type { Migration } from "kysely/migration";

const MATCHES_AT_A_TIME = 200;

interface OldRow {
  readonly id: string;
  readonly status: string;
  readonly secret: string;
  readonly moved_at: number;
  readonly settings: string;
  readonly details: string;
  readonly steps: string | null;
}

interface OldDetails {
  readonly spectators: boolean;
  readonly strangers: boolean;
  readonly pickedTeam: string[] | null;
  readonly clock: { seconds: number; left: object } | null;
  readonly seats: { side: string; name: string; bot?: number; ticket?: object }[];
  readonly next: string | null;
  readonly nextSecret: string | null;
}

type Db = Kysely<Record<string, Record<string, unknown>>>;

async function addColumns({ schema }: Db): Promise<void> {
  const columns = [
    ["first_id", "text"],
    ["next_id", "text"],
    ["commitment", "text"],
    ["winner", "text"],
    ["due_at", "bigint"],
  ] as const;
  for (const [name, type] of columns) await schema.alterTable("matches").addColumn(name, type).execute();
  await schema
    .alterTable("matches")
    .addColumn("void", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.alterTable("steps").addColumn("made_at", "bigint").execute();
  await schema
    .createTable("seats")
    .addColumn("match_id", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"))
    .addColumn("number", "integer", (column) => column.notNull())
    .addColumn("side", "text", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("bot", "integer")
    .addColumn("player_id", "text")
    .addColumn("details", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("seats_key", ["match_id", "number"])
    .execute();
  await schema
    .createTable("uptime")
    .addColumn("beat_at", "bigint", (column) => column.notNull())
    .addColumn("downtime", "bigint", (column) => column.notNull())
    .execute();
}

async function replaceIndexes(db: Db): Promise<void> {
  const statements = [
    "drop index matches_by_status",
    "create index matches_live on matches (moved_at) where status = 'playing' and listed = 1",
    "create index matches_at_rest on matches (status, moved_at) where status <> 'playing'",
    "create index matches_due on matches (due_at) where due_at is not null",
    "create index matches_by_commitment on matches (commitment) where commitment is not null",
    "create index seats_by_player on seats (player_id) where player_id is not null",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

/** A match that no longer replays keeps its seats and steps, and has no winner. */
function winnerIn({ settings, steps }: OldRow): string | null {
  try {
    const record = { ...(JSON.parse(settings) as MatchRecord), steps: JSON.parse(`[${steps ?? ""}]`) as Step[] };
    return winnerOf(fold(record).position);
  } catch {
    return null;
  }
}

/** `null` for a row whose JSON is damaged, which is left as it is. */
function converted(row: OldRow, lastRanAt: number) {
  try {
    const { spectators, strangers, pickedTeam, clock, seats, next, nextSecret } = JSON.parse(row.details) as OldDetails;
    const details = {
      spectators,
      strangers,
      aids: true,
      pickedTeam,
      nextSecret,
      // A clock goes on from its last commit, and its players have met.
      clock: clock && { seconds: clock.seconds, left: clock.left, running: row.status !== "lobby" },
      turnStartsAt: clock ? lastRanAt : row.moved_at,
    };
    const over = row.status === "over";
    const columns = {
      details: JSON.stringify(details),
      next_id: next,
      commitment: over ? commitmentTo(row.secret) : null,
      winner: over ? winnerIn(row) : null,
      // Due at once, so that the server works out the true deadline in the background.
      due_at: row.status === "playing" ? 0 : null,
    };
    const seatRows = seats.map(({ side, name, bot = null, ticket, ...rest }, number) => {
      const added = { tickets: ticket ? [ticket] : [], offerEnding: null, awaySince: bot ? null : lastRanAt, gifts: 0 };
      return { match_id: row.id, number, side, name, bot, details: JSON.stringify({ ...rest, ...added }) };
    });
    const offered = !next && seats.some((seat) => "nextSeed" in seat && seat.nextSeed !== null);
    return { columns: offered ? { ...columns, due_at: 0 } : columns, seatRows };
  } catch {
    return null;
  }
}

async function convertMatches(db: Db, lastRanAt: number): Promise<void> {
  for (let after: string | undefined = ""; after !== undefined;) {
    const { rows }: { rows: OldRow[] } = await sql<OldRow>`
      select id, status, secret, moved_at, settings, details,
        (select string_agg(step, ',' order by number) from steps where match_id = id) as steps
      from matches where id > ${after} order by id limit ${MATCHES_AT_A_TIME}`.execute(db);
    const seats = [];
    for (const row of rows) {
      const match = converted(row, lastRanAt);
      if (!match) continue;
      await db.updateTable("matches").set(match.columns).where("id", "=", row.id).execute();
      seats.push(...match.seatRows);
    }
    if (seats.length > 0) await db.insertInto("seats").values(seats).execute();
    after = rows.at(-1)?.id;
  }
}

async function linkRematches(db: Db): Promise<void> {
  await sql`update matches set first_id = id`.execute(db);
  await sql`
    with recursive run (id, first_id, next_id) as (
      select id, id, next_id from matches where next_id is not null
        and id not in (select next_id from matches where next_id is not null)
      union all
      select matches.id, run.first_id, matches.next_id from matches join run on matches.id = run.next_id
    )
    update matches set first_id = run.first_id from run where matches.id = run.id`.execute(db);
}

/** Seats get a table, and matches get columns for their result and next deadline. */
export const seatsAndDeadlines: Migration = {
  async up(db: Db) {
    await addColumns(db);
    // The last move anywhere is the last sign that a server ran. The time since then is on nobody's clock.
    await sql`insert into uptime select coalesce(max(moved_at), 0), 0 from matches`.execute(db);
    const { rows } = await sql<{ beat_at: number }>`select beat_at from uptime`.execute(db);
    await convertMatches(db, rows[0]?.beat_at ?? 0);
    await linkRematches(db);
    // No earlier step had a time. Each gets the latest that it can have had: that of its match's last move.
    await sql`update steps set made_at = (select moved_at from matches where id = match_id)`.execute(db);
    await replaceIndexes(db);
  },
};
