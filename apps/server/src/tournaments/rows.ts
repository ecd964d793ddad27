import type { TournamentSummary } from "@hvt/protocol";
import { sql } from "kysely";
import { prepared, queryBuilder, required, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import type { Entrant, Round, Tournament } from "./tournament.ts";
import { summaryOf } from "./view.ts";

const LIST_LENGTH = 50;
const SWEPT_AT_A_TIME = 10;

interface HeadRow {
  id: string;
  code: string;
  organiser_id: string | null;
  deck_id: string | null;
  listed: number;
  finished: number;
  revision: number;
  created_at: number;
  changed_at: number;
  summary: string;
  details: string;
}

interface Part {
  tournament_id: string;
  number: number;
}

interface Tables {
  tournaments: HeadRow;
  tournament_entrants: Part & { player_id: string; details: string };
  tournament_rounds: Part & { pairings: string };
}

const db = queryBuilder<Tables>();

function changing({ organiser_id, listed, finished, revision, changed_at, summary, details }: HeadRow) {
  return { organiser_id, listed, finished, revision, changed_at, summary, details };
}

const insertHead = prepared((row: HeadRow) =>
  db
    .insertInto("tournaments")
    .values({ id: row.id, code: row.code, deck_id: row.deck_id, created_at: row.created_at, ...changing(row) })
    .onConflict((conflict) => conflict.doNothing()),
);
const updateHead = prepared((row: HeadRow & { before: number }) =>
  db.updateTable("tournaments").set(changing(row)).where("id", "=", row.id).where("revision", "=", row.before),
);
const upsertEntrant = prepared(({ tournament_id, number, player_id, details }: Tables["tournament_entrants"]) =>
  db
    .insertInto("tournament_entrants")
    .values({ tournament_id, number, player_id, details })
    .onConflict((conflict) => conflict.columns(["tournament_id", "number"]).doUpdateSet({ player_id, details })),
);
const upsertRound = prepared(({ tournament_id, number, pairings }: Tables["tournament_rounds"]) =>
  db
    .insertInto("tournament_rounds")
    .values({ tournament_id, number, pairings })
    .onConflict((conflict) => conflict.columns(["tournament_id", "number"]).doUpdateSet({ pairings })),
);

/** One query, so that everything is of the same moment. */
const selectWhole = prepared(({ id }: { id: string }) =>
  db
    .selectFrom("tournaments")
    .select([
      "details",
      sql<string | null>`(select string_agg(part.details, ',' order by number)
        from tournament_entrants as part where tournament_id = id)`.as("entrants"),
      sql<string | null>`(select string_agg(pairings, ',' order by number)
        from tournament_rounds where tournament_id = id)`.as("rounds"),
    ])
    .where("id", "=", id),
);

export const revisionOf = prepared(({ id }: { id: string }) =>
  db.selectFrom("tournaments").select("revision").where("id", "=", id),
);
export const byCode = prepared(({ code }: { code: string }) =>
  db.selectFrom("tournaments").select(["id", "summary"]).where("code", "=", code),
);
export const listed = prepared(({ since }: { since: number }) =>
  db
    .selectFrom("tournaments")
    .select("summary")
    .where("listed", "=", sql.lit(1))
    .where("changed_at", ">", since)
    .orderBy("finished")
    .orderBy("changed_at", "desc")
    .limit(LIST_LENGTH),
);
/** Those that this player organises or has an entry in, the newest first. */
export const ofPlayer = prepared(({ player }: { player: string }) =>
  db
    .selectFrom("tournaments")
    .select(["id", "organiser_id", "summary"])
    .where(
      sql<boolean>`id in (select id from tournaments where organiser_id = ${player}
        union select tournament_id from tournament_entrants where player_id = ${player})`,
    )
    .orderBy("created_at", "desc"),
);

const untouched = (before: number) =>
  db.selectFrom("tournaments").select("id").where("changed_at", "<", before).limit(SWEPT_AT_A_TIME);
export const deleteUntouched = prepared(({ before }: { before: number }) =>
  db.deleteFrom("tournaments").where("id", "in", untouched(before)),
);

export function summaryIn({ summary }: Pick<HeadRow, "summary">): TournamentSummary {
  return JSON.parse(summary) as TournamentSummary;
}

export async function loadTournament(store: Store, id: string): Promise<Tournament | null> {
  const [row] = await store.read(selectWhole({ id }));
  if (!row) return null;
  return {
    ...(JSON.parse(row.details) as Omit<Tournament, "entrants" | "rounds">),
    entrants: JSON.parse(`[${row.entrants ?? ""}]`) as Entrant[],
    rounds: JSON.parse(`[${row.rounds ?? ""}]`) as Round[],
  };
}

/** The write lands only if the stored tournament is still `before`, or with none, if its id and code are both free. */
export function saving(tournament: Tournament, before: Tournament | null, now: number): Query[] {
  const { entrants, rounds, ...head } = tournament;
  const { id, code, revision } = head;
  const row = {
    ...{ id, code, revision, organiser_id: head.organiserId, created_at: head.createdAt, changed_at: now },
    deck_id: head.deck ?? null,
    listed: Number(head.listed),
    finished: Number(head.over),
    summary: JSON.stringify(summaryOf(tournament)),
    details: JSON.stringify(head),
  };
  return [
    required(before ? updateHead({ ...row, before: before.revision }) : insertHead(row)),
    ...entrants.flatMap((entrant, number) =>
      entrant === before?.entrants[number]
        ? []
        : upsertEntrant({ tournament_id: id, number, player_id: entrant.player, details: JSON.stringify(entrant) }),
    ),
    ...rounds.flatMap((round, number) =>
      round === before?.rounds[number]
        ? []
        : upsertRound({ tournament_id: id, number, pairings: JSON.stringify(round) }),
    ),
  ];
}
