import type { RuleReason } from "@hvt/rules";

/** Why some text cannot be an invite code. */
export type CodeReason =
  { kind: "code-length"; values: { length: number } } | { kind: "code-character"; values: { character: string } };

/** Why a server says no, apart from the rules' own reasons. */
export type ServerReason = Readonly<
  // Seats and invites
  | CodeReason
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
  // Series
  | { kind: "series-outside-duel" | "second-leg-stands" | "no-such-series" }
  // Gauntlets
  | { kind: "no-such-day"; values: { days: number } }
  | { kind: "too-many-gauntlets"; values: { most: number } }
  | { kind: "no-such-gauntlet" | "gauntlet-closed" | "builder-only" | "not-a-setup-choice" }
  | { kind: "run-hidden" | "run-has-no-rematch" | "run-deleted" }
  // Tournaments
  | { kind: "tournament-full"; values: { most: number } }
  | { kind: "tables-playing"; values: { tables: number } }
  | { kind: "rounds-played"; values: { rounds: number } }
  | { kind: "no-such-tournament" | "no-such-tournament-code" | "tournament-needs-name" | "tournament-over" }
  | { kind: "already-checked-in" | "awaiting-admission" | "dropped-by-organiser" | "not-checked-in" }
  | { kind: "organiser-only" | "too-few-players" | "no-such-entry" | "no-such-pairing" | "no-odd-seat" }
  | { kind: "no-bye-to-fill" | "already-paired" | "bracket-closed" | "bracket-moved-on" | "knockout-draw" }
  | { kind: "not-a-result" | "table-has-no-rematch" | "tournament-busy" }
  // Decks
  | { kind: "no-such-deck"; values: { days: number } }
  | { kind: "rated-on-deck" | "deck-too-large-to-list" }
  // Players
  | { kind: "bad-handle" | "password-length"; values: { least: number; most: number } }
  | { kind: "handle-look-alike"; values: { handle: string } }
  | { kind: "too-many-guesses"; values: { minutes: number } }
  | { kind: "too-many-blocks"; values: { most: number } }
  | { kind: "handle-taken" | "handle-of-bot" | "already-registered" | "not-registered" | "passwords-busy" }
  | { kind: "wrong-credentials" | "wrong-password" | "wrong-recovery-code" | "recovery-code-used" }
  | { kind: "no-seat-of-yours" | "no-such-player" | "block-self" | "kept-apart" }
  | { kind: "no-session" | "session-expired" | "banned" }
  | { kind: "rated-needs-versus" | "rated-needs-player" | "rated-against-self" }
  // Ratings
  | { kind: "no-such-profile" }
  // Slow games and notifications
  | { kind: "slow-with-clock" | "slow-outside-duel" | "delegate-not-hvt" | "delegate-in-rated" }
  | { kind: "unknown-push-service" | "bad-push-keys" }
  // Casters
  | { kind: "caster-not-hvt" | "caster-in-rated" | "caster-needs-spectators" | "caster-too-late" }
  | { kind: "caster-link-dead" | "caster-link-taken" }
  // Chat
  | { kind: "long-message"; values: { most: number } }
  | { kind: "typing-off" | "empty-message" | "writing-too-fast" }
  // Requests and limits
  | {
      kind: "too-many";
      values: { what: "requests" | "matches" | "decks" | "codes" | "players" | "passwords"; daily: boolean };
    }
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
