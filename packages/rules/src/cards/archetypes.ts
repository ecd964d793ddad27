export const ARCHETYPES = {
  sniper: { name: "Sniper", short: "Sniper" },
  hacker: { name: "Hacker", short: "Hacker" },
  demo: { name: "Demo Expert", short: "Demo" },
  medic: { name: "Medic", short: "Medic" },
  spy: { name: "Spy", short: "Spy" },
  fighter: { name: "Fighter", short: "Fighter" },
  commando: { name: "Commando", short: "Commando" },
  recon: { name: "Recon Specialist", short: "Recon" },
  driver: { name: "Driver/Pilot", short: "Driver" },
  technician: { name: "Technician", short: "Technician" },
} as const;

export type Archetype = keyof typeof ARCHETYPES;

/** Commando, Fighter and Sniper. Every other archetype is a specialist. */
export function isCombatant(archetype: Archetype): boolean {
  return archetype === "commando" || archetype === "fighter" || archetype === "sniper";
}
