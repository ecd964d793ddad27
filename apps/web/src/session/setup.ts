import type { CreateRequest } from "@hvt/protocol";
import { DEFAULT_OPTIONS, type Difficulty, type Mode, type OperatorId, type Options, type Side } from "@hvt/rules";
import { preferences } from "../device/preferences.ts";
import { browserStorage } from "../device/storage.ts";

const SETUP = "hvt.setup.";

export type MatchKind = "friend" | "bot" | "solo" | "coop";

export const MODES: Record<MatchKind, Mode> = { friend: "duel", bot: "duel", solo: "solo", coop: "coop" };

/** The choices in one kind of match's dialog. */
export interface Setup {
  side: Side | "random";
  difficulty: Difficulty;
  strength: typeof preferences.strength;
  options: Options;
  clock: number | null;
  aids: boolean;
  spectators: boolean;
  listed: boolean;
  picksTeam: boolean;
  team: OperatorId[];
}

export function savedSetup(kind: MatchKind): Setup {
  const { side, difficulty, strength } = preferences;
  const rules = { options: DEFAULT_OPTIONS, clock: null, aids: true, picksTeam: false, team: [] };
  const saved = browserStorage.get(SETUP + kind) as Partial<Setup> | null;
  return { side, difficulty, strength, ...rules, spectators: true, listed: false, ...saved };
}

export function saveSetup(kind: MatchKind, setup: Setup): void {
  browserStorage.set(SETUP + kind, setup);
}

export function requestFor(kind: MatchKind, { picksTeam, team, listed, ...setup }: Setup): Omit<CreateRequest, "name"> {
  return {
    ...setup,
    mode: MODES[kind],
    opponent: kind === "bot" ? "bot" : "friend",
    listed: setup.spectators && listed,
    team: picksTeam ? team : undefined,
  };
}
