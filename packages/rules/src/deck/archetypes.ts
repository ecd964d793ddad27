export const ARCHETYPES = [
  "sniper",
  "hacker",
  "demo",
  "medic",
  "spy",
  "fighter",
  "commando",
  "recon",
  "driver",
  "technician",
] as const;

export type Archetype = (typeof ARCHETYPES)[number];

/** Commando, Fighter and Sniper. Every other archetype is a specialist. */
export function isCombatant(archetype: Archetype): boolean {
  return archetype === "commando" || archetype === "fighter" || archetype === "sniper";
}
