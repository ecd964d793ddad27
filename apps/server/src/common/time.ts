/** The present, and timers. Tests pass in one that they wind by hand. */
export interface Time {
  now(): number;
  /** Returns a function that cancels it. */
  after(milliseconds: number, action: () => void): () => void;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
