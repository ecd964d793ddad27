import type { Archetype, Difficulty, Faction, Health } from "@hvt/rules";

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  impossible: "Impossible",
};

export const HEALTH_NAMES: Record<Health, string> = { active: "Active", wounded: "Wounded", kia: "KIA" };

export const ARCHETYPE_NAMES: Record<Archetype, { name: string; short: string }> = {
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
};

export const FACTION_NAMES: Record<Faction, string> = {
  NAF: "North American Federation",
  EO: "Eurasian Oligarchy",
  UKE: "United Kingdom of Europe",
  PCU: "Petro Caliphate Union",
  SCA: "South/Central American Alliance",
  NCB: "New China Bloc",
  ACU: "African Coalition Union",
};
