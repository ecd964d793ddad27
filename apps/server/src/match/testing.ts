import { seededRandom } from "@hvt/rules/testing";
import type { Entrant } from "./create.ts";
import { fairChance, type World } from "./world.ts";

export const SETTINGS = { mode: "duel", difficulty: "medium" } as const;
export const HOST: Entrant = { side: "hvt", name: "Mara", tokens: ["mara"] };
export const GUEST: Entrant = { side: "operators", name: "Jonah", tokens: ["jonah"] };

/** A world that is the same on every run. Its date is past 32 bits, as every real one is. */
export function testWorld(): World {
  let made = 0;
  const next = (digits: number) => (++made).toString(16).padStart(digits, "0");
  return {
    now: Date.UTC(2060, 0, 1),
    uptime: 0,
    chance: fairChance,
    random: seededRandom(1),
    newId: () => next(32),
    newSecret: () => next(64),
  };
}
