import type { Difficulty, Mode, Preset } from "@hvt/rules";
import type { WinRate } from "./balance.ts";
import type { Strength } from "./bots.ts";

export const BALANCE_DEALS = 500;

interface Balance {
  /** Outside a duel, Versus is Tactical. */
  readonly solo: Readonly<Record<Exclude<Preset, "versus">, WinRate>>;
  readonly duel: Readonly<Record<Preset, WinRate>>;
}

/**
 * How often the operators win, from `hvt balance --deals 500 --seed 1`: the mean of `open` at the draw, which is
 * best play by both sides with every card face up. Teams and challenges are dealt at random, and so is a solo target.
 * In a duel the HVT player takes the target of lowest estimated `blind`, and the best draft. Co-op plays as solo.
 */
export const BALANCE: Readonly<Record<Difficulty, Balance>> = {
  easy: {
    solo: {
      standard: { winRate: 0.8965, standardError: 0.0017 },
      tactical: { winRate: 0.9733, standardError: 0.00094 },
    },
    duel: {
      standard: { winRate: 0.842, standardError: 0.0027 },
      tactical: { winRate: 0.857, standardError: 0.0024 },
      versus: { winRate: 0.9343, standardError: 0.0021 },
    },
  },
  medium: {
    solo: {
      standard: { winRate: 0.4199, standardError: 0.004 },
      tactical: { winRate: 0.584, standardError: 0.0055 },
    },
    duel: {
      standard: { winRate: 0.3202, standardError: 0.0044 },
      tactical: { winRate: 0.3234, standardError: 0.0044 },
      versus: { winRate: 0.414, standardError: 0.0058 },
    },
  },
  hard: {
    solo: {
      standard: { winRate: 0.0963, standardError: 0.0019 },
      tactical: { winRate: 0.1268, standardError: 0.0033 },
    },
    duel: {
      standard: { winRate: 0.0591, standardError: 0.0015 },
      tactical: { winRate: 0.0436, standardError: 0.0014 },
      versus: { winRate: 0.0576, standardError: 0.0021 },
    },
  },
  impossible: {
    solo: {
      standard: { winRate: 0.007, standardError: 0.0002 },
      tactical: { winRate: 0.004, standardError: 0.00016 },
    },
    duel: {
      standard: { winRate: 0.0028, standardError: 0.000073 },
      tactical: { winRate: 0.0007, standardError: 0.000027 },
      versus: { winRate: 0.0009, standardError: 0.000041 },
    },
  },
};

export function winRateOf(difficulty: Difficulty, mode: Mode, preset: Preset): WinRate {
  const { solo, duel } = BALANCE[difficulty];
  return mode === "duel" ? duel[preset] : solo[preset === "versus" ? "tactical" : preset];
}

/** Each bot's accuracy over 100 Medium Versus series against the other two, from `npm run bench:bots -- series`. */
export const BOT_ACCURACY: Readonly<Record<Strength, { readonly accuracy: number; readonly standardError: number }>> = {
  1: { accuracy: 0.216, standardError: 0.041 },
  2: { accuracy: 0.709, standardError: 0.017 },
  3: { accuracy: 0.99, standardError: 0.0012 },
};
