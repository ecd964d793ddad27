export const FACTIONS = ["NAF", "EO", "UKE", "PCU", "SCA", "NCB", "ACU"] as const;

export type Faction = (typeof FACTIONS)[number];
