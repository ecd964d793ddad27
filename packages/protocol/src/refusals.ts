import type { RuleReason } from "@hvt/rules";

/** Why a server says no, apart from the rules' own reasons. */
export type ServerReason = Readonly<
  // Seats and invites
  | { kind: "code-length"; values: { length: number } }
  | { kind: "code-character"; values: { character: string } }
  | { kind: "no-such-code"; values: { days: number } }
  | { kind: "too-many-devices"; values: { most: number } }
  | { kind: "ticket-spent"; values: { minutes: number } }
  | { kind: "commitment-spent"; values: { minutes: number } }
  | { kind: "no-such-match" | "match-damaged" | "wrong-token" | "no-spectators" | "players-only" }
  | { kind: "spectator-cannot-act" | "seats-taken" | "listed-but-closed" | "bot-outside-duel" }
  | { kind: "picked-team-in-duel" | "already-begun" | "host-only" | "needs-second-player" }
  | { kind: "ticket-before-rematch" | "not-in-queue" }
  // Play
  | { kind: "move-ahead"; values: { at: number; length: number } }
  | { kind: "opponent-not-away"; values: { seconds: number } }
  | { kind: "not-started" | "out-of-time" | "already-decided" | "teammate-first" | "not-your-turn" }
  | { kind: "not-your-operator" | "timeout-by-player" | "resign-other-side" | "resign-with-teammates" }
  | { kind: "no-clock" | "clock-full" | "left-mission" | "leave-not-coop" | "last-player" }
  | { kind: "suggest-outside-coop" | "suggest-stranger" | "rematch-too-early" | "cannot-call-off" }
  // Chat
  | { kind: "long-message"; values: { most: number } }
  | { kind: "typing-off" | "empty-message" | "writing-too-fast" }
  // Requests and limits
  | { kind: "too-many"; values: { what: "requests" | "matches" | "codes"; daily: boolean } }
  | { kind: "too-many-connections"; values: { most: number } }
  | { kind: "too-many-spectators"; values: { most: number } }
  | { kind: "body-too-large"; values: { kilobytes: number } }
  | { kind: "body-not-json" | "bad-authorization" | "other-site" | "no-such-route" | "no-such-file" }
  | { kind: "no-such-room" | "unreadable-request" | "unreadable-address" }
  // The server's own troubles
  | { kind: "match-busy" | "match-changed" | "room-unavailable" | "store-unreachable" | "store-locked" }
  | { kind: "store-full" | "store-read-only" | "redis-unreachable" | "server-failed" | "server-away" }
>;

/** Why a client got no answer. */
export type ClientReason = Readonly<{ kind: "no-answer" | "offline" | "connection-dropped" }>;

export type Reason = RuleReason | ServerReason;

/** A refusal as it is sent. `error` is its English sentence. */
export type WireRefusal<Why = Reason> = Why & { readonly error: string };
