import type { ClientReason, Reason } from "@hvt/protocol";

type Kind = (Reason | ClientReason)["kind"];

/** Refusals whose own sentences are written for a programmer or a host, under what a player is told in their place. */
const FOR_PLAYERS: readonly (readonly [sentence: string, kinds: readonly Kind[]])[] = [
  ["The table has changed. Look at it again, then choose.", ["move-ahead", "out-of-order"]],
  ["This browser has no seat in this match.", ["wrong-token", "players-only"]],
  ["That took too long. Try again.", ["commitment-spent", "not-in-queue"]],
  ["Something changed just as you pressed. Try again.", ["match-changed"]],
  [
    "The server cannot save anything just now. Your matches are safe. Try again later.",
    ["store-full", "store-read-only"],
  ],
  [
    "The server is having trouble just now. Try again in a moment.",
    ["store-unreachable", "store-locked", "redis-unreachable", "server-failed"],
  ],
  [
    "The server did not understand this page. Reload it and try again.",
    [
      "invalid-input",
      "body-not-object",
      "body-not-json",
      "step-not-object",
      "message-not-object",
      "missing-field",
      "wrong-field",
      "wrong-chat-message",
      "missing-card",
      "unknown-card",
      "unknown-step",
      "unknown-option",
      "bad-authorization",
      "no-such-route",
      "no-such-room",
      "unreadable-request",
    ],
  ],
];

/** A server's refusal as the site shows it. One with no kind came from a proxy on the way, and could say anything. */
export function playerRefusalText({ kind = "server-failed", error }: { kind?: Kind; error: string }): string {
  return FOR_PLAYERS.find(([, kinds]) => kinds.includes(kind))?.[0] ?? error;
}
