import { DELETED_NAME } from "@hvt/text";
import { Refused } from "../common/refused.ts";
import { SECOND } from "../common/time.ts";
import type { Job, Jobs } from "../jobs/jobs.ts";
import type { Command } from "../match/decide.ts";
import type { Match } from "../match/match.ts";
import { isSettled, type Settlement } from "../match/owners.ts";
import type { SeatDetails } from "../matches/load.ts";
import type { Matches } from "../matches/service.ts";
import { prepared, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { copyingBlocks } from "./blocks.ts";
import * as rows from "./rows.ts";
import { sessionsOf } from "./sessions.ts";
import { db } from "./tables.ts";

const SEATS_AT_A_TIME = 100;
/** The job looks again after this, for a seat that was being taken at the very moment of the change. */
const SECOND_LOOK_MS = 2 * SECOND;

/**
 * What a change to a player leaves to be done. Each brings the seats in line with the player's handle and sessions.
 * `secure` also revokes the tokens that no session answers for. The key is the player's id, or to merge, `GUEST:PLAYER`.
 */
const KINDS = ["settle-player", "secure-player", "merge-player", "forget-player"] as const;

export interface Errand extends Omit<Job, "dueAt"> {
  readonly kind: (typeof KINDS)[number];
}

/** How another feature takes part. All but `exported` run in a job, and so may run twice. */
export interface PlayerHooks {
  /** A guest has signed in. Their seats are the player's by now, and the guest's row is deleted afterwards. */
  readonly merged: ((guestId: string, playerId: string) => Promise<void>)[];
  /** The player's row is gone, with all that refers to it by `cascade`, and their seats are nobody's. */
  readonly deleted: ((playerId: string) => Promise<void>)[];
  readonly banned: ((playerId: string) => Promise<void>)[];
  /** The seat with this `identity`, in this run of rematches, is about to lose its name to this one. */
  readonly renamed: ((firstId: string, identity: string, name: string) => Promise<void>)[];
  /** Whether a guest who has not played is to be kept all the same. */
  readonly needed: ((playerId: string) => Promise<boolean>)[];
  /** What else is stored about the player, for the download of their data. */
  readonly exported: ((playerId: string) => Promise<object>)[];
}

const selectSeats = prepared(({ player_id }: { player_id: string }) =>
  db
    .selectFrom("seats")
    .innerJoin("matches", "matches.id", "seats.match_id")
    .select(["match_id", "first_id", "seats.details"])
    .where("player_id", "=", player_id)
    .orderBy("unfinished", "desc")
    .orderBy("seats.created_at", "desc"),
);

/** `null` if the match is gone or damaged, or refuses, none of which should hold up the others. */
export function changeIfAble(matches: Matches, id: string, command: Command): Promise<Match | null> {
  return matches.change(id, command).catch((error: unknown) => {
    if (error instanceof Refused && error.status < 500) return null;
    throw error;
  });
}

/** Carries a change to a player into their matches: the latest at once, and all of them by a job. */
export class Settling {
  readonly #matches: Matches;
  readonly #store: Store;
  readonly #jobs: Jobs;
  readonly #hooks: PlayerHooks;

  constructor({ matches, store, jobs }: { matches: Matches; store: Store; jobs: Jobs }, hooks: PlayerHooks) {
    this.#matches = matches;
    this.#store = store;
    this.#jobs = jobs;
    this.#hooks = hooks;
    for (const kind of KINDS) jobs.handle(kind, (key) => this.#finish({ kind, key }));
  }

  /** Commits the change with its errands. False, with nothing written, if a required query changed no row. */
  async commit(queries: readonly Query[], errands: readonly Errand[]): Promise<boolean> {
    const dueAt = this.#matches.world().now + SECOND_LOOK_MS;
    if (
      !(await this.#jobs.writeWith(
        queries,
        errands.map((errand) => ({ ...errand, dueAt })),
      ))
    )
      return false;
    // The change stands, and its job makes up for a fault here.
    for (const errand of errands) await this.#settleSome(errand).catch(() => undefined);
    return true;
  }

  async #finish(errand: Errand): Promise<number | undefined> {
    const [id = "", into] = errand.key.split(":");
    const [player] = await this.#store.read(rows.byId({ id: into ?? id }));
    if (player?.banned) for (const hook of this.#hooks.banned) await hook(id);
    // A rematch that was dealt meanwhile has inherited what was just changed, so only a look that finds nothing is the last.
    if (await this.#settleSome(errand)) return 0;
    if (into && player) {
      for (const hook of this.#hooks.merged) await hook(id, into);
      await this.#store.write([...(await copyingBlocks(this.#store, id, into)), rows.remove({ id })]);
    } else if (into ?? errand.kind === "forget-player") {
      await this.#store.write([rows.remove({ id })]);
      for (const hook of this.#hooks.deleted) await hook(id);
    }
    return undefined;
  }

  /** Whether it changed any seat. */
  async #settleSome({ kind, key }: Errand): Promise<boolean> {
    const [playerId = "", ownerId = playerId] = key.split(":");
    // The seats are read first, so that a session which begins meanwhile is not taken for one that has ended.
    const stored = await this.#store.read(selectSeats({ player_id: playerId }));
    const seats = stored.map((row) => ({ ...row, ...(JSON.parse(row.details) as SeatDetails) }));
    const [player] = await this.#store.read(rows.byId({ id: ownerId }));
    const open = player?.banned ? [] : await this.#store.read(sessionsOf({ player_id: ownerId }));
    const named = new Set(seats.flatMap(({ sessions }) => Object.values(sessions)));
    const settlement: Settlement = {
      playerId,
      owner: player ? { playerId: player.id, handle: player.handle } : null,
      ended: [...named].filter((session) => !open.some(({ id }) => id === session)),
      revokesLoose: kind === "secure-player",
    };
    const newName = player ? player.handle : DELETED_NAME;
    let changed = 0;
    for (const seat of seats.filter((each) => !isSettled(each, settlement))) {
      if (newName && (!player || (seat.handle && seat.handle !== newName)))
        for (const hook of this.#hooks.renamed) await hook(seat.first_id, seat.identity, newName);
      if (await changeIfAble(this.#matches, seat.match_id, { type: "settle-seats", settlement })) changed++;
      if (changed === SEATS_AT_A_TIME) break;
    }
    return changed > 0;
  }
}
