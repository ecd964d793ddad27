import type { Difficulty, Side } from "@hvt/rules";
import { reactive, watch } from "vue";
import { browserStorage } from "./storage.ts";

const KEY = "hvt.preferences";

interface Preferences {
  name: string;
  side: Side | "random";
  difficulty: Difficulty;
  strength: 1 | 2 | 3;
  quickSide: Side | "random";
  sound: boolean;
  speed: "normal" | "fast" | "instant";
  hints: boolean;
  oddsBar: boolean;
  /** Play a variable without asking, when all six are the same for the team. */
  autoVariables: boolean;
  notifications: boolean;
  /** The terms that have explained themselves. */
  knownTerms: string[];
}

const DEFAULTS: Preferences = {
  name: "",
  side: "operators",
  difficulty: "medium",
  strength: 2,
  quickSide: "random",
  sound: true,
  speed: "normal",
  hints: true,
  oddsBar: true,
  autoVariables: false,
  notifications: false,
  knownTerms: [],
};

const stored = () => browserStorage.get(KEY) as Partial<Preferences> | null;

/** What this browser remembers about its player. */
export const preferences = reactive<Preferences>({ ...DEFAULTS, ...stored() });

watch(preferences, () => browserStorage.set(KEY, preferences));
addEventListener("storage", ({ key }) => {
  if (key === KEY) Object.assign(preferences, stored());
});
