import type { NoticeText } from "@hvt/text";
import type { JobRows } from "./jobs.ts";

/** What a player's device shows, even with the site closed. It never names a hidden card. */
export interface Notice {
  /** It is called in the device's language. */
  readonly words: () => NoticeText;
  /** The page that a tap opens. A notice replaces any earlier one with the same path. */
  readonly path: string;
  /** The players that it tells of. It is not sent across a block. */
  readonly from?: readonly (string | null)[];
  /** How long it is worth delivering to a device that is switched off. A day, unless given. */
  readonly lifetimeMs?: number;
  /** It waits until this long after the device's last notice, if that had the same path. */
  readonly restMs?: number;
}

/** Asked just before each try at sending. It gives `null` if the news is out of date, or the milliseconds to wait if it is early. */
export type Composer = (subject: string, playerId: string) => Promise<Notice | number | null>;

/** A job for each of the player's subscribed devices, so none for most players. The subject has no space in it. */
export type NoticeJobs = (playerId: string, subject: string, dueAt: number) => JobRows;

/** How a feature notifies players. `server.ts` hands it to whatever asks. */
export interface Notifier {
  define(kind: string, compose: Composer): NoticeJobs;
}
