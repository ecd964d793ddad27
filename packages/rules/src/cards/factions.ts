export const FACTIONS = {
  NAF: "North American Federation",
  EO: "Eurasian Oligarchy",
  UKE: "United Kingdom of Europe",
  PCU: "Petro Caliphate Union",
  SCA: "South/Central American Alliance",
  NCB: "New China Bloc",
  ACU: "African Coalition Union",
} as const;

export type Faction = keyof typeof FACTIONS;
