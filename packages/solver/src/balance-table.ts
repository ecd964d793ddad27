import type { Difficulty, Preset } from "@hvt/rules";
import type { BalanceCase, WinRate } from "./balance.ts";

export const BALANCE_DEALS = 500;

type ByPreset = Readonly<Record<Preset, WinRate>>;

/**
 * How often the operators win, from `hvt balance --deals 500 --seed 1`: the mean of `open` at the draw, which is
 * best play by both sides with every card face up. Teams and challenges are dealt at random, and so is a solo target.
 * In a duel the HVT player takes the target of lowest estimated `blind`, and the best draft. Co-op plays as solo.
 */
export const BALANCE: Readonly<Record<Difficulty, Readonly<Record<BalanceCase["mode"], ByPreset>>>> = {
  easy: {
    solo: {
      standard: { winRate: 0.8965, standardError: 0.0017 },
      tactical: { winRate: 0.9733, standardError: 0.00094 },
    },
    duel: {
      standard: { winRate: 0.842, standardError: 0.0027 },
      tactical: { winRate: 0.857, standardError: 0.0024 },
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
    },
  },
};
