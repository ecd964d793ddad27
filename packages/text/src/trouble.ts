import type { ClientReason, Reason } from "@hvt/protocol";
import type { KeyOf } from "./translation/section.ts";
import { t } from "./words/trouble.ts";

type Kind = (Reason | ClientReason)["kind"];

/** A refusal as it reaches a player. One with no kind came from a proxy on the way, and could say anything. */
export interface HeardRefusal {
  readonly kind?: Kind;
  readonly values?: object;
  readonly error: string;
}

const TROUBLES = {
  "no-answer": "client.no-answer",
  offline: "client.offline",
  "connection-dropped": "client.connection-dropped",
  "server-away": "away",
  "store-full": "cannotSave",
  "store-read-only": "cannotSave",
  "store-unreachable": "failing",
  "store-locked": "failing",
  "redis-unreachable": "failing",
  "server-failed": "failing",
} as const satisfies Partial<Record<Kind, KeyOf<"trouble">>>;

/** The connection or the server has failed. That is no time to fetch words, so every page has these. */
export function isTrouble({ kind = "server-failed" }: Pick<HeardRefusal, "kind">): boolean {
  return Object.hasOwn(TROUBLES, kind);
}

/** What a player is told of such a failure, or `null` for any other refusal. */
export function troubleText({ kind = "server-failed" }: Pick<HeardRefusal, "kind">): string | null {
  return isTrouble({ kind }) ? t(TROUBLES[kind as keyof typeof TROUBLES]) : null;
}
