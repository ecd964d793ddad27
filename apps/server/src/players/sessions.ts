import type { IncomingMessage } from "node:http";
import type { Device } from "@hvt/protocol";
import Bowser from "bowser";
import { hashToken } from "../common/hashes.ts";
import { newId, newToken } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import { DAY, HOUR, type Time } from "../common/time.ts";
import { prepared, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { cookieOf } from "./cookies.ts";
import { db, type PlayerRow, type SessionRow } from "./tables.ts";

/** A session that is not used for this long expires. Its row stays, since its seats do. */
const IDLE_MS = 180 * DAY;
const SEEN_EVERY_MS = HOUR;
const MOST_SESSIONS = 50;
const USER_AGENT_LENGTH = 300;

type WithHeaders = Pick<IncomingMessage, "headers">;

export interface Session {
  readonly id: string;
  /** The cookie's value. */
  readonly secret: string;
  readonly expired: boolean;
  readonly player: PlayerRow;
}

const selectByHash = prepared(({ hash }: Pick<SessionRow, "hash">) =>
  db
    .selectFrom("sessions")
    .innerJoin("players", "players.id", "sessions.player_id")
    .selectAll("players")
    .select(["sessions.id as session_id", "seen_at"])
    .where("hash", "=", hash),
);
const see = prepared(({ id, seen_at }: Pick<SessionRow, "id" | "seen_at">) =>
  db.updateTable("sessions").set({ seen_at }).where("id", "=", id),
);
const upsert = prepared(({ id, hash, player_id, device, created_at, seen_at }: SessionRow) =>
  db
    .insertInto("sessions")
    .values({ id, hash, player_id, device, created_at, seen_at })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ hash, player_id, device, seen_at })),
);
export const sessionsOf = prepared(({ player_id }: Pick<SessionRow, "player_id">) =>
  db
    .selectFrom("sessions")
    .select(["id", "device", "seen_at"])
    .where("player_id", "=", player_id)
    .orderBy("seen_at", "desc"),
);
export const endSession = prepared(({ id, player_id }: Pick<SessionRow, "id" | "player_id">) =>
  db.deleteFrom("sessions").where("player_id", "=", player_id).where("id", "=", id),
);
export const endOtherSessions = prepared(({ id, player_id }: Pick<SessionRow, "id" | "player_id">) =>
  db.deleteFrom("sessions").where("player_id", "=", player_id).where("id", "<>", id),
);

export class Sessions {
  readonly #store: Store;
  readonly #time: Time;

  constructor(store: Store, time: Time) {
    this.#store = store;
    this.#time = time;
  }

  /** The session that the cookie names, even if it has expired or its player is banned. */
  async find(request: WithHeaders): Promise<Session | null> {
    const secret = cookieOf(request, "hvt_session");
    if (!secret) return null;
    const [row] = await this.#store.read(selectByHash({ hash: hashToken(secret) }));
    if (!row) return null;
    const { session_id: id, seen_at, ...player } = row;
    const now = this.#time.now();
    const expired = now - seen_at > IDLE_MS;
    if (!expired && now - seen_at > SEEN_EVERY_MS) await this.#store.write([see({ id, seen_at: now })]);
    return { id, secret, expired, player };
  }

  /** `null` if there is none or it has expired. It refuses a banned player. */
  async live(request: WithHeaders): Promise<Session | null> {
    const session = await this.#unbanned(request);
    return session?.expired ? null : session;
  }

  async require(request: WithHeaders): Promise<Session> {
    const session = await this.#unbanned(request);
    if (!session || session.expired) throw new Refused(401, { kind: session ? "session-expired" : "no-session" });
    return session;
  }

  /** A new cookie, and the query that makes it good. Given the `id` of the device's session, it keeps that session's seats. */
  opening({ headers }: WithHeaders, player_id: string, id = newId()): { id: string; secret: string; query: Query } {
    const [secret, now] = [newToken("a session"), this.#time.now()];
    const device = (headers["user-agent"] ?? "").slice(0, USER_AGENT_LENGTH);
    return {
      id,
      secret,
      query: upsert({ id, hash: hashToken(secret), player_id, device, created_at: now, seen_at: now }),
    };
  }

  /** The queries that end this player's longest-idle sessions, so that one more stays within the limit. */
  async makingRoom(player_id: string, keptId: string | undefined): Promise<Query[]> {
    const others = (await this.#store.read(sessionsOf({ player_id }))).filter(({ id }) => id !== keptId);
    return others.slice(MOST_SESSIONS - 1).map(({ id }) => endSession({ id, player_id }));
  }

  /** An expired session is listed too, since its device may still hold seats. */
  async devices({ id: currentId, player }: Session): Promise<Device[]> {
    return (await this.#store.read(sessionsOf({ player_id: player.id }))).map(({ id, device, seen_at }) => {
      const { browser, os } = Bowser.parse(device || "unknown");
      return { id, browser: browser.name ?? "", system: os.name ?? "", seenAt: seen_at, current: id === currentId };
    });
  }

  async #unbanned(request: WithHeaders): Promise<Session | null> {
    const session = await this.find(request);
    if (session?.player.banned) throw new Refused(403, { kind: "banned" });
    return session;
  }
}
