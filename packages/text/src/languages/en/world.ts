export default {
  intro:
    "It is 2060. Floods, drought and failing grids have redrawn the map, and between the new powers lies ghost country, where the targets hide and the operators earn their pay.",
  "faction.NAF": "When the sea rose, it put its ports back up on stilts. Nobody in the West hires more mercenaries.",
  "faction.EO":
    "The realm of a rich few, from the Belt across what was Russia. It lives on freight, and on keeping its past buried.",
  "faction.UKE": "Half-drowned old capitals and rebuilt shores, with a black market as settled as any bank.",
  "faction.PCU": "A desert that the drought keeps widening. It holds what is left of the oil.",
  "faction.SCA": "Jungle and dead farmland, where cartels ration the water and smuggle forged workers.",
  "faction.NCB":
    "Machines watch every street. The state forges genes, and its hackers seldom stop where their orders do.",
  "faction.ACU":
    "Strong in the Sahel and on the sea lanes, with a vast unofficial economy and the medics that the drought trained.",
  "term.belt": "Balkanized Belt",
  "meaning.belt":
    "Eastern Europe in splinters: petty warlords, empty land, and roads held by mercenaries. The Oligarchy's guns and goods travel this way.",
  "term.documentWars": "Document Wars",
  "meaning.documentWars":
    "The fight to own the old world's archives, and with them its history. Today it goes on as a trade in records and forgeries.",
  "term.specters": "Dune Specters",
  "meaning.specters": "The Caliphate's school of desert scouting, which wins by outwaiting the enemy.",
  "term.forging": "Gene-forging",
  "meaning.forging":
    "Altering people for work or for war. A faction can license it; most targets who practise it never applied.",
  "term.ghostCountry": "Ghost country",
  "meaning.ghostCountry":
    "Dried-out farms and deserted works that no power thinks worth policing. No help comes to a team that goes in.",
  "term.drought": "Great Drought",
  "meaning.drought": "The long failure of the rains, which spread the deserts and drove whole peoples from home.",
  "term.harriers": "Hellfire Harriers",
  "meaning.harriers": "The Federation's way of fighting from above, and the wings that are trained in it.",
  "term.freeZone": "Pacific Free Zone",
  "meaning.freeZone":
    "The ocean trade routes that pass through the Freehold, used by honest and dishonest cargo alike.",
  "term.pmc": "PMC",
  "meaning.pmc": "A private military company: an army for hire.",
  "term.chain": "Prometheus chain",
  "meaning.chain":
    "One system's failure pulling down another, and that one a third. In the Belt, some are still slowly unfolding.",
  "term.league": "Prometheus League",
  "meaning.league": "Activists who steal the factions' secrets and transmit them for anyone to hear.",
  "term.phantoms": "Royal Phantom Corps",
  "meaning.phantoms":
    "The UKE's masters of fighting at arm's length. Several operators, and one target, once wore its badge.",
  "term.scsf": "SCSF",
  "meaning.scsf":
    "The South China Sea Freehold: open water that admits to no ruler, shared by contractors and smugglers.",
  "term.upheaval": "Upheaval",
  "meaning.upheaval":
    "The 2040s, when weather, utilities and governments gave way one after another, and today's powers rose in their place.",
  "term.walkers": "Void Walkers",
  "meaning.walkers":
    "Fighters and scientists who have renounced every faction. A few did it on principle, and the rest because it pays.",
  "term.freight": "Volkov freight",
  "meaning.freight": "The haulage that keeps the Oligarchy alive, much of it by way of the Belt.",
} as const;
