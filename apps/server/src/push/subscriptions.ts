import { sql } from "kysely";
import { jobsFor } from "../jobs/jobs.ts";
import { prepared } from "../store/query.ts";
import { db, type SubscriptionRow } from "./tables.ts";

type OfSession = Pick<SubscriptionRow, "session_id">;
type Device = Pick<SubscriptionRow, "session_id" | "endpoint">;
type Fresh = Omit<SubscriptionRow, "paused_until" | "last_path" | "last_sent_at">;

const withSessions = () => db.selectFrom("push_subscriptions").innerJoin("sessions", "sessions.id", "session_id");

export const ofSession = prepared(({ session_id }: OfSession) =>
  withSessions()
    .innerJoin("players", "players.id", "sessions.player_id")
    .selectAll("push_subscriptions")
    .select("player_id")
    .where("session_id", "=", session_id)
    .where("banned", "=", sql.lit(0)),
);
export const ofPlayer = prepared(({ playerId }: { playerId: string }) =>
  withSessions()
    .select(["session_id as device", "endpoint", "language", "push_subscriptions.created_at as createdAt"])
    .where("player_id", "=", playerId),
);

/** Each job's key is the subject, a space and the device's session. */
export const jobsForDevices = jobsFor(({ subject, playerId }: { subject: string; playerId: string }) =>
  withSessions()
    .select(sql<string>`cast(${subject} as text) || ' ' || session_id`.as("key"))
    .where("player_id", "=", playerId),
);

export const upsert = prepared(({ session_id, endpoint, p256dh, auth, contact, language, created_at }: Fresh) =>
  db
    .insertInto("push_subscriptions")
    .values({ session_id, endpoint, p256dh, auth, contact, language, created_at, paused_until: 0, last_sent_at: 0 })
    .onConflict((conflict) => conflict.column("session_id").doUpdateSet({ endpoint, p256dh, auth, contact, language })),
);
/** A browser that has lost its cookie keeps its endpoint, and must not go on hearing of its last player's matches. */
export const removeFromOthers = prepared(({ session_id, endpoint }: Device) =>
  db.deleteFrom("push_subscriptions").where("endpoint", "=", endpoint).where("session_id", "<>", session_id),
);
export const removeOfSession = prepared(({ session_id }: OfSession) =>
  db.deleteFrom("push_subscriptions").where("session_id", "=", session_id),
);
export const removeEndpoint = prepared(({ endpoint }: Pick<Device, "endpoint">) =>
  db.deleteFrom("push_subscriptions").where("endpoint", "=", endpoint),
);
export const pause = prepared(({ session_id, paused_until }: OfSession & Pick<SubscriptionRow, "paused_until">) =>
  db.updateTable("push_subscriptions").set({ paused_until }).where("session_id", "=", session_id),
);
export const noteSent = prepared(
  ({ session_id, last_path, last_sent_at }: OfSession & Pick<SubscriptionRow, "last_path" | "last_sent_at">) =>
    db.updateTable("push_subscriptions").set({ last_path, last_sent_at }).where("session_id", "=", session_id),
);
