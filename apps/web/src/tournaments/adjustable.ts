import type { TournamentHead } from "@hvt/protocol";

/** What an organiser chooses at the start, and can change later. */
export interface Adjustable extends Pick<TournamentHead, "name" | "listed" | "auto" | "latecomers"> {
  /** For Swiss. With `null`, the number of players decides. */
  readonly rounds: number | null;
}
