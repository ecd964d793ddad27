import type { RunAnswer, RunRequest } from "@hvt/protocol";
import { NAMELESS } from "@hvt/text";
import { hashToken } from "../common/hashes.ts";
import { newToken } from "../common/keys.ts";
import type { Caller, People } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import { requireSeat } from "../match/access.ts";
import { botEntrant, type MatchPlan } from "../match/create.ts";
import { entrantOf, type Newcomer } from "../match/lobby.ts";
import type { Match } from "../match/match.ts";
import { commitmentSpent, secretFor } from "../matches/commitments.ts";
import type { Matches } from "../matches/service.ts";
import { prepared, required } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { keepPlayer, readGauntlet, type SetGauntlet } from "./gauntlet.ts";
import { finishing } from "./results.ts";
import { db, type RunRow } from "./tables.ts";

export const STRONGEST = 3;

export interface RunParts {
  readonly matches: Matches;
  readonly store: Store;
  readonly people: People;
}

type Whose = Pick<RunRow, "gauntlet_id" | "player_id">;

const select = prepared(({ gauntlet_id, player_id }: Whose) =>
  db
    .selectFrom("runs")
    .leftJoin("matches", "matches.id", "match_id")
    .selectAll("runs")
    .select("matches.status")
    .where("gauntlet_id", "=", gauntlet_id)
    .where("player_id", "=", player_id),
);
const insert = prepared(
  ({ match_id, gauntlet_id, player_id, name, day, on_board, started_at }: Omit<RunRow, keyof Unended>) =>
    db
      .insertInto("runs")
      .values({ match_id, gauntlet_id, player_id, name, day, on_board, started_at })
      .onConflict((conflict) => conflict.doNothing()),
);

type Unended = Pick<RunRow, "ended_at" | "result" | "by_accuracy" | "by_ladder">;

/** `status` is its match's, or `null` once that has been deleted. */
export type Run = NonNullable<ReturnType<typeof select>["row"]>;

/** A player's run. One that has just ended is recorded here, so that its runner never waits for the job. */
export async function runOf({ matches, store }: Omit<RunParts, "people">, whose: Whose): Promise<Run | undefined> {
  const [run] = await store.read(select(whose));
  if (run?.status !== "over" || run.result) return run;
  await store.write([finishing(await matches.read(run.match_id))]);
  return (await store.read(select(whose)))[0];
}

function planFor({ id, day, record }: SetGauntlet, runner: Newcomer): MatchPlan {
  return {
    settings: record,
    deck: record.deck,
    carried: record.steps,
    terms: { spectators: false, aids: false, partOf: { kind: day === null ? "gauntlet" : "daily", id } },
    entrants: [entrantOf(runner, "operators"), botEntrant("hvt", STRONGEST)],
  };
}

/** `null`, with nothing written, if the player has a run by now, or the commitment is spent. */
async function begin(
  parts: RunParts,
  gauntlet: SetGauntlet,
  runner: Newcomer & { caller: Caller },
  commitment?: string,
) {
  const { matches, store, people } = parts;
  const { now, newId } = matches.world();
  const { playerId: player_id } = runner.caller;
  const isOpen = now < gauntlet.closesAt;
  if (!isOpen && gauntlet.day === null) throw new Refused(409, { kind: "gauntlet-closed" });
  await people.requireNoBlock([player_id, gauntlet.builderId]);
  const { secret, spending = [] } = (await secretFor(store, commitment, now)) ?? {};
  if (!secret) return null;
  const row = {
    match_id: newId(),
    gauntlet_id: gauntlet.id,
    player_id,
    name: runner.name,
    day: gauntlet.day,
    on_board: Number(isOpen && gauntlet.builderId !== player_id),
    started_at: now,
  };
  const alongWith = [...spending, required(keepPlayer({ id: player_id })), required(insert(row))];
  return matches.create({ ...planFor(gauntlet, runner), id: row.match_id, secret }, alongWith);
}

/** A new token for the caller's one run of this gauntlet, which begins if they have none. */
export async function enterRun(parts: RunParts, id: string, request: RunRequest, caller: Caller): Promise<RunAnswer> {
  const { matches, store, people } = parts;
  const { name, commitment, seed } = request;
  const gauntlet = await readGauntlet(store, id, matches.world().now);
  const token = newToken("a runner");
  const tokenHash = hashToken(token);

  async function resume(): Promise<Match | null> {
    const run = await runOf(parts, { gauntlet_id: id, player_id: caller.playerId });
    if (run?.status === null) throw new Refused(410, { kind: "run-deleted" });
    return run ? matches.change(run.match_id, { type: "grant-seat", tokenHash, caller }) : null;
  }

  const runner = { name: (await people.nameFor(name, caller)) || NAMELESS, seed, tokenHash, caller };
  const match = (await resume()) ?? (await begin(parts, gauntlet, runner, commitment)) ?? (await resume());
  if (!match) throw commitment ? commitmentSpent() : new Refused(401, { kind: "no-session" });
  const seat = requireSeat(match, token);
  return { id: match.id, token, seat, ...(seed && match.seats[seat]?.seed !== seed && { seedUnused: true }) };
}
