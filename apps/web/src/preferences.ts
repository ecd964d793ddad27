import type { Difficulty, Side } from "@hvt/rules";
import { reactive, watch } from "vue";
import { browserShelf } from "./storage.ts";

const KEY = "hvt.preferences";

interface Preferences {
  name: string;
  side: Side | "random";
  difficulty: Difficulty;
  sound: boolean;
}

const DEFAULTS: Preferences = { name: "", side: "operators", difficulty: "medium", sound: true };

const stored = () => browserShelf.get(KEY) as Partial<Preferences> | null;

/** What this browser remembers about its player. */
export const preferences = reactive<Preferences>({ ...DEFAULTS, ...stored() });

watch(preferences, () => browserShelf.set(KEY, preferences));
addEventListener("storage", ({ key }) => {
  if (key === KEY) Object.assign(preferences, stored());
});
