import type { Difficulty, Side } from "@hvt/rules";
import { reactive, watch } from "vue";
import { browserStorage } from "./storage.ts";

const KEY = "hvt.preferences";

interface Preferences {
  name: string;
  /** The registered player who was last seen signed in here, or empty. */
  handle: string;
  /** Empty to follow the browser. */
  language: string;
  side: Side | "random";
  difficulty: Difficulty;
  strength: 1 | 2 | 3;
  quickSide: Side | "random";
  /** Quick match is a series, and `quickSide` is not asked for. */
  quickSeries: boolean;
  sound: boolean;
  speed: "normal" | "fast" | "instant";
  hints: boolean;
  oddsBar: boolean;
  /** Play a variable without asking, when all six are the same for the team. */
  autoVariables: boolean;
  notifications: boolean;
  /** When the offer of notifications was last turned down. */
  notifyDeclinedAt: number;
  /** Mask this player's hidden cards and invite codes until they peek. */
  streaming: boolean;
  /** The terms that have explained themselves. */
  knownTerms: string[];
}

const DEFAULTS: Preferences = {
  name: "",
  handle: "",
  language: "",
  side: "operators",
  difficulty: "medium",
  strength: 2,
  quickSide: "random",
  quickSeries: true,
  sound: true,
  speed: "normal",
  hints: true,
  oddsBar: true,
  autoVariables: false,
  notifications: false,
  notifyDeclinedAt: 0,
  streaming: false,
  knownTerms: [],
};

const stored = () => browserStorage.get(KEY) as Partial<Preferences> | null;

/** What this browser remembers about its player. */
export const preferences = reactive<Preferences>({ ...DEFAULTS, ...stored() });

watch(preferences, () => browserStorage.set(KEY, preferences));
addEventListener("storage", ({ key }) => {
  if (key === KEY) Object.assign(preferences, stored());
});
