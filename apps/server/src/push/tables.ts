import type { SeatRow } from "../matches/tables.ts";
import { queryBuilder } from "../store/query.ts";

/** The one row holds the key pair that push services know this site by. */
interface KeysRow {
  id: number;
  public_key: string;
  private_key: string;
}

/** It belongs to a session, and so follows its device through signing in, and goes with signing out. Times are dates. */
export interface SubscriptionRow {
  session_id: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  /** What the push service is told of the sender. */
  contact: string;
  /** The code of the language that the device reads. */
  language: string;
  created_at: number;
  /** The push service has asked for nothing to be sent before this. */
  paused_until: number;
  last_path: string | null;
  last_sent_at: number;
}

/** The last three are only ever read here. */
export const db = queryBuilder<{
  push_keys: KeysRow;
  push_subscriptions: SubscriptionRow;
  sessions: { id: string; player_id: string };
  players: { id: string; banned: number };
  seats: SeatRow;
}>();
