import type { CreateRequest, DaysPerMove } from "@hvt/protocol";
import {
  canBeRated,
  DEFAULT_OPTIONS,
  PRESETS,
  type Difficulty,
  type Mode,
  type OperatorId,
  type Options,
  type Side,
} from "@hvt/rules";
import { preferences } from "../device/preferences.ts";
import { browserStorage } from "../device/storage.ts";

const SETUP = "hvt.setup.";

export type MatchKind = "friend" | "bot" | "solo" | "coop";

export const MODES: Record<MatchKind, Mode> = { friend: "duel", bot: "duel", solo: "solo", coop: "coop" };

/** `both` is a series, whose first sides are drawn. */
export type SideChoice = Side | "random" | "both";

export function sidesFor(choice: SideChoice) {
  return choice === "both" ? ({ side: "random", legs: 2 } as const) : ({ side: choice, legs: 1 } as const);
}

/** The rules that this choice of side starts with. */
export function usualOptions(choice: SideChoice): Options {
  return choice === "both" ? PRESETS.versus : PRESETS.standard;
}

/** The choices in one kind of match's dialog. */
export interface Setup {
  side: SideChoice;
  difficulty: Difficulty;
  strength: typeof preferences.strength;
  options: Options;
  clock: number | null;
  daysPerMove: DaysPerMove | null;
  aids: boolean;
  rated: boolean;
  spectators: boolean;
  listed: boolean;
  picksTeam: boolean;
  team: OperatorId[];
  /** It is played on the Field conditions deck. */
  conditions: boolean;
  limitsPool: boolean;
  pool: OperatorId[];
}

export function savedSetup(kind: MatchKind): Setup {
  const { difficulty, strength } = preferences;
  const side = kind === "friend" ? "both" : preferences.side;
  const rules = { clock: null, daysPerMove: null, aids: true, rated: false, picksTeam: false, team: [] };
  const cards = { conditions: false, limitsPool: false, pool: [] };
  const saved = browserStorage.get(SETUP + kind) as Partial<Setup> | null;
  // An earlier release saved fewer options.
  const options = saved?.options ? { ...DEFAULT_OPTIONS, ...saved.options } : usualOptions(saved?.side ?? side);
  return { side, difficulty, strength, ...rules, ...cards, spectators: true, listed: false, ...saved, options };
}

export function saveSetup(kind: MatchKind, setup: Setup): void {
  browserStorage.set(SETUP + kind, setup);
}

export function changesDeck({ conditions, limitsPool }: Setup): boolean {
  return conditions || limitsPool;
}

export function mayBeRated(kind: MatchKind, setup: Setup) {
  const { side, difficulty, options } = setup;
  return !changesDeck(setup) && canBeRated({ mode: MODES[kind], difficulty, options }, sidesFor(side).legs);
}

export function requestFor(kind: MatchKind, setup: Setup): Omit<CreateRequest, "name"> {
  const { difficulty, strength, options, daysPerMove, aids, spectators, listed, picksTeam, team } = setup;
  return {
    difficulty,
    strength,
    options,
    daysPerMove,
    aids,
    spectators,
    ...sidesFor(setup.side),
    mode: MODES[kind],
    clock: setup.daysPerMove ? null : setup.clock,
    opponent: kind === "bot" ? "bot" : "friend",
    rated: setup.rated && mayBeRated(kind, setup),
    listed: setup.spectators && listed,
    team: picksTeam ? team : undefined,
  };
}
