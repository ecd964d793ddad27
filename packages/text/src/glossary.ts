import type { Faction } from "@hvt/rules";

export const SETTING =
  "It is 2060. Floods, drought and failing grids have redrawn the map, and between the new powers lies ghost country, where the targets hide and the operators earn their pay.";

export const FACTION_NOTES: Record<Faction, string> = {
  NAF: "When the sea rose, it put its ports back up on stilts. Nobody in the West hires more mercenaries.",
  EO: "The realm of a rich few, from the Belt across what was Russia. It lives on freight, and on keeping its past buried.",
  UKE: "Half-drowned old capitals and rebuilt shores, with a black market as settled as any bank.",
  PCU: "A desert that the drought keeps widening. It holds what is left of the oil.",
  SCA: "Jungle and dead farmland, where cartels ration the water and smuggle forged workers.",
  NCB: "Machines watch every street. The state forges genes, and its hackers seldom stop where their orders do.",
  ACU: "Strong in the Sahel and on the sea lanes, with a vast unofficial economy and the medics that the drought trained.",
};

/** The setting's own words, in alphabetical order. */
export const GLOSSARY: readonly (readonly [term: string, meaning: string])[] = [
  [
    "Balkanized Belt",
    "Eastern Europe in splinters: petty warlords, empty land, and roads held by mercenaries. The Oligarchy's guns and goods travel this way.",
  ],
  [
    "Document Wars",
    "The fight to own the old world's archives, and with them its history. Today it goes on as a trade in records and forgeries.",
  ],
  ["Dune Specters", "The Caliphate's school of desert scouting, which wins by outwaiting the enemy."],
  [
    "Gene-forging",
    "Altering people for work or for war. A faction can license it; most targets who practise it never applied.",
  ],
  [
    "Ghost country",
    "Dried-out farms and deserted works that no power thinks worth policing. No help comes to a team that goes in.",
  ],
  ["Great Drought", "The long failure of the rains, which spread the deserts and drove whole peoples from home."],
  ["Hellfire Harriers", "The Federation's way of fighting from above, and the wings that are trained in it."],
  [
    "Pacific Free Zone",
    "The ocean trade routes that pass through the Freehold, used by honest and dishonest cargo alike.",
  ],
  ["PMC", "A private military company: an army for hire."],
  [
    "Prometheus chain",
    "One system's failure pulling down another, and that one a third. In the Belt, some are still slowly unfolding.",
  ],
  ["Prometheus League", "Activists who steal the factions' secrets and transmit them for anyone to hear."],
  [
    "Royal Phantom Corps",
    "The UKE's masters of fighting at arm's length. Several operators, and one target, once wore its badge.",
  ],
  ["SCSF", "The South China Sea Freehold: open water that admits to no ruler, shared by contractors and smugglers."],
  [
    "Upheaval",
    "The 2040s, when weather, utilities and governments gave way one after another, and today's powers rose in their place.",
  ],
  [
    "Void Walkers",
    "Fighters and scientists who have renounced every faction. A few did it on principle, and the rest because it pays.",
  ],
  ["Volkov freight", "The haulage that keeps the Oligarchy alive, much of it by way of the Belt."],
];
