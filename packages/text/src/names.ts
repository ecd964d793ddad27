import { ARCHETYPES, DIFFICULTY_IDS, FACTIONS } from "@hvt/rules";
import { wordsFor } from "./translation/section.ts";
import { t } from "./words/cards.ts";

export const DIFFICULTY_NAMES = wordsFor(DIFFICULTY_IDS, (id) => t(`difficulty.${id}`));

export const HEALTH_NAMES = wordsFor(["active", "wounded", "kia"], (health) => t(`health.${health}`));

export const ARCHETYPE_NAMES = wordsFor(ARCHETYPES, (id) => {
  const short = t(`archetype.${id}`);
  return { name: id === "demo" || id === "recon" || id === "driver" ? t(`inFull.${id}`) : short, short };
});

export const FACTION_NAMES = wordsFor(FACTIONS, (id) => t(`faction.${id}`));
