import {
  drawSize,
  GAUNTLET_LENGTH,
  RECORD_FORMAT,
  type ChallengeId,
  type Difficulty,
  type MatchRecord,
  type Mode,
  type Options,
  type Side,
  type Step,
  type Viewer,
} from "@hvt/rules";
import type { MatchState } from "./state.ts";

export interface SeatView {
  readonly side: Side;
  readonly name: string;
  readonly connected: boolean;
  /** Earlier matches won in this run of rematches. */
  readonly wins: number;
  readonly wantsRematch: boolean;
}

/** All that one connection knows about a match. */
export interface MatchView {
  /** Redacted for this viewer. It has no steps while the match is a lobby. */
  readonly record: MatchRecord;
  readonly viewer: Viewer;
  readonly seats: readonly SeatView[];
  /** This connection's index in `seats`; `null` for a spectator. */
  readonly seat: number | null;
  readonly code: string | null;
  readonly spectators: boolean;
  readonly watching: number;
  readonly next: string | null;
}

/** `MatchState` as plain data, with the types that the server is known to write. */
interface Snapshot {
  mode: Mode;
  difficulty: Difficulty;
  options: Options;
  spectators: boolean;
  steps: Step[];
  revealed: ChallengeId[];
  openedHand: ChallengeId[];
  seats: (SeatView & { mine?: boolean; code?: string; hand?: ChallengeId[]; order?: ChallengeId[] })[];
  watching: number;
  next: string;
}

/** Puts the room's state back together as the redacted record that it was written from. */
export function readState(state: MatchState): MatchView {
  const snapshot = state.toJSON() as unknown as Snapshot;
  const { mode, difficulty, options, revealed, openedHand, spectators, watching, next } = snapshot;
  const mine = snapshot.seats.find((seat) => seat.mine);

  const row = (length: number, open: ChallengeId[], secret: ChallengeId[] = []) =>
    Array.from({ length }, (_, index) => open[index] ?? secret[index] ?? null);
  const gauntlet = row(GAUNTLET_LENGTH, revealed, mine?.order);
  const drawn = mode === "duel" ? row(drawSize(mode), openedHand, mine?.hand) : gauntlet;
  const steps = snapshot.steps.map((step): Step => {
    if (step.type === "draw") return { type: "draw", cards: drawn };
    return step.type === "arrange" ? { type: "arrange", cards: gauntlet } : step;
  });

  const seats = snapshot.seats.map(({ side, name, connected, wins, wantsRematch }) => ({
    side,
    name,
    connected,
    wins,
    wantsRematch,
  }));
  const players = seats.map(({ side, name }) => ({ side, name }));
  return {
    record: { format: RECORD_FORMAT, mode, difficulty, options, players, steps },
    viewer: mine?.side ?? "spectator",
    seats,
    seat: mine ? snapshot.seats.indexOf(mine) : null,
    code: mine?.code || null,
    spectators,
    watching,
    next: next || null,
  };
}
