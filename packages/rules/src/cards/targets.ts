import type { Archetype } from "./archetypes.ts";

export interface Counterattack {
  readonly name: string;
  readonly threshold: number;
}

export interface Target {
  readonly name: string;
  /** What the table calls them. */
  readonly surname: string;
  readonly role: string;
  readonly vulnerability: {
    readonly skill: string;
    readonly archetypes: readonly Archetype[];
    readonly threshold: number;
  };
  readonly attacks: readonly [Counterattack, Counterattack, Counterattack];
  readonly text: string;
}

const cards = {
  "raheel-al-saidani": {
    name: "Raheel al-Saidani",
    surname: "al-Saidani",
    role: "Bioweapon Logistics Broker",
    vulnerability: { skill: "Explosives", archetypes: ["demo", "technician"], threshold: 2 },
    attacks: [
      { name: "Remote-Triggered IEDs", threshold: 2 },
      { name: "Armored PMC Bodyguards", threshold: 3 },
      { name: "Booby-Trapped Exfil Routes", threshold: 3 },
    ],
    text: "Ships the makings of plagues and stays off every list.",
  },
  "mira-kovacs": {
    name: 'Mira "The Absence" Kovacs',
    surname: "Kovacs",
    role: "Freelance Assassin",
    vulnerability: { skill: "Electronic Security", archetypes: ["hacker"], threshold: 2 },
    attacks: [
      { name: "Overwatch Snipers", threshold: 2 },
      { name: "Biometric Spoofing Systems", threshold: 3 },
      { name: "Close-Quarter Combat Protocols", threshold: 2 },
    ],
    text: "An ex-spy with four identities and no fixed face.",
  },
  "gregor-vanchev": {
    name: "Gregor Vanchev",
    surname: "Vanchev",
    role: "PMC Warlord",
    vulnerability: { skill: "Explosives", archetypes: ["demo"], threshold: 2 },
    attacks: [
      { name: "PMC Heavy Artillery", threshold: 2 },
      { name: "Armored Vehicle Perimeter", threshold: 3 },
      { name: "Belt-Veteran Mercenaries", threshold: 3 },
    ],
    text: "Broke out of prison with half his unit and built a fortress.",
  },
  "alexei-drobyshev": {
    name: "Alexei Drobyshev",
    surname: "Drobyshev",
    role: "Arms Broker",
    vulnerability: { skill: "Hacking", archetypes: ["hacker"], threshold: 2 },
    attacks: [
      { name: "Faction Hacking Countermeasures", threshold: 2 },
      { name: "EO Armored Convoys", threshold: 3 },
      { name: "AI Surveillance Grid", threshold: 4 },
    ],
    text: "Leaked secrets for money, then found that guns pay better.",
  },
  "sung-min-yeo": {
    name: "Sung-Min Yeo",
    surname: "Yeo",
    role: "Gene-Forged Labor Trafficker",
    vulnerability: { skill: "Scouting", archetypes: ["recon"], threshold: 2 },
    attacks: [
      { name: "Gene-Forged Enforcers", threshold: 2 },
      { name: "Compound Trap Network", threshold: 3 },
      { name: "SCSF Escape Routes", threshold: 3 },
    ],
    text: "Trades in engineered workers and blackmails those who know.",
  },
  "tomas-arriaga": {
    name: 'Tomas "The Drought Clock" Arriaga',
    surname: "Arriaga",
    role: "SCA Narcotics Warlord",
    vulnerability: { skill: "Infiltration", archetypes: ["spy"], threshold: 2 },
    attacks: [
      { name: "Bribed Regional Officials", threshold: 2 },
      { name: "Cartel Security Forces", threshold: 3 },
      { name: "Ghost Country Tunnel Networks", threshold: 4 },
    ],
    text: "Owns the water for 400 km, and so owns the people.",
  },
  "rodrigo-espinoza": {
    name: 'Rodrigo "Don Blood" Espinoza',
    surname: "Espinoza",
    role: "SCA Cartel Kingpin",
    vulnerability: { skill: "Explosives", archetypes: ["demo"], threshold: 2 },
    attacks: [
      { name: "Cartel Enforcement Teams", threshold: 2 },
      { name: "Jungle Tunnel Networks", threshold: 3 },
      { name: "Corrupted Law Infrastructure", threshold: 4 },
    ],
    text: "A kingpin who builds roads and is loved for it.",
  },
  "vera-marchetti": {
    name: 'Vera "Station" Marchetti',
    surname: "Marchetti",
    role: "Shadow Data Broker",
    vulnerability: { skill: "Hacking", archetypes: ["hacker"], threshold: 2 },
    attacks: [
      { name: "Hardened Encryption Stacks", threshold: 3 },
      { name: "Maritime PMC Security", threshold: 2 },
      { name: "Pacific Free Zone Escape Routes", threshold: 4 },
    ],
    text: "Sells secrets from the open sea, even to her hunters.",
  },
  "kota-phirum": {
    name: "General Kota Phirum",
    surname: "Phirum",
    role: "Ghost Country Warlord",
    vulnerability: { skill: "Scouting", archetypes: ["recon"], threshold: 2 },
    attacks: [
      { name: "Ghost Country Militia", threshold: 2 },
      { name: "Compound Trap Architecture", threshold: 3 },
      { name: "Air Transport Extraction", threshold: 4 },
    ],
    text: "Has held the highlands for eleven years without a visitor.",
  },
  "nessa-brandt": {
    name: "Dr. Nessa Brandt",
    surname: "Brandt",
    role: "Void Walker Bioweapon Architect",
    vulnerability: { skill: "Technology", archetypes: ["technician"], threshold: 2 },
    attacks: [
      { name: "AI-Managed Security Systems", threshold: 3 },
      { name: "Engineered Pathogen Traps", threshold: 2 },
      { name: "Lab Self-Destruct Protocols", threshold: 3 },
    ],
    text: "Makes diseases to order and is gone before the raid.",
  },
  "felix-brauer": {
    name: 'Felix "The Ledger" Brauer',
    surname: "Brauer",
    role: "Former Delta Force Arms Dealer",
    vulnerability: { skill: "Infiltration", archetypes: ["spy"], threshold: 2 },
    attacks: [
      { name: "Contracted Operator Security", threshold: 2 },
      { name: "EO Armored Convoy Support", threshold: 3 },
      { name: "Encrypted Dead-Drop Comms", threshold: 3 },
    ],
    text: "A special-forces veteran who picks his customers with care.",
  },
  "mother-caelum": {
    name: "Mother Caelum (Theodosia Vance)",
    surname: "Caelum",
    role: "Infrastructure Strike Architect",
    vulnerability: { skill: "Disguise", archetypes: ["spy"], threshold: 2 },
    attacks: [
      { name: "Devoted Follower Strike Teams", threshold: 2 },
      { name: "Compound Trap Architecture", threshold: 3 },
      { name: "Psychological Warfare Protocols", threshold: 2 },
    ],
    text: "Preaches the collapse to thousands, and helps it along.",
  },
  "dmitri-kashin": {
    name: 'Dmitri "The Document" Kashin',
    surname: "Kashin",
    role: "Freelance Intelligence Asset",
    vulnerability: { skill: "Electronic Security", archetypes: ["hacker"], threshold: 2 },
    attacks: [
      { name: "Multiple Identity Packages", threshold: 3 },
      { name: "Faction Tech Stealth Systems", threshold: 3 },
      { name: "Contracted Assassin Network", threshold: 2 },
    ],
    text: "Three agencies each think that he works for them.",
  },
  "benedetto-marini": {
    name: 'Benedetto "The Don" Marini',
    surname: "Marini",
    role: "UKE Black Market Broker",
    vulnerability: { skill: "Infiltration", archetypes: ["spy"], threshold: 2 },
    attacks: [
      { name: "Syndicate Enforcement Units", threshold: 2 },
      { name: "Concealed Weapons Caches", threshold: 3 },
      { name: "Corrupted UKE Officials", threshold: 4 },
    ],
    text: "Runs a sunken free port and pays the people who should close it.",
  },
  "aziz-borcea": {
    name: "Commandant Aziz Borcea",
    surname: "Borcea",
    role: "Warlord-State Governor",
    vulnerability: { skill: "Explosives", archetypes: ["demo"], threshold: 2 },
    attacks: [
      { name: "Private Army Ground Forces", threshold: 2 },
      { name: "Compound Escape Infrastructure", threshold: 3 },
      { name: "EO-Sourced Heavy Weaponry", threshold: 3 },
    ],
    text: "Came as a liberator, kept the country and the cannon.",
  },
  "kwame-boateng": {
    name: 'Kwame "Dust" Boateng',
    surname: "Boateng",
    role: "SCA Transit Cartel Commander",
    vulnerability: { skill: "Navigation", archetypes: ["driver"], threshold: 2 },
    attacks: [
      { name: "Cartel Strike Units", threshold: 2 },
      { name: "Transit Tunnel Traps", threshold: 3 },
      { name: "Maritime Escape Network", threshold: 3 },
    ],
    text: "Rules a smuggling corridor with one open hand and one fist.",
  },
  "yara-okonkwo": {
    name: 'Dr. Yara "Sequence" Okonkwo',
    surname: "Okonkwo",
    role: "Bioweapon Architect",
    vulnerability: { skill: "Technology", archetypes: ["technician"], threshold: 2 },
    attacks: [
      { name: "AI-Managed Facility Security", threshold: 3 },
      { name: "Engineered Pathogen Traps", threshold: 2 },
      { name: "Lab Self-Destruct Protocols", threshold: 3 },
    ],
    text: "Her weapons pass for ordinary illness.",
  },
  "harlan-vex": {
    name: "Senator Harlan Vex",
    surname: "Vex",
    role: "Corrupt NAF Official",
    vulnerability: { skill: "Intelligence Gathering", archetypes: ["spy", "hacker"], threshold: 4 },
    attacks: [
      { name: "PMC Enforcement Units", threshold: 2 },
      { name: "Concealed Security Systems", threshold: 3 },
      { name: "Corrupted Federal Officials", threshold: 4 },
    ],
    text: "Writes the laws by day and auctions the secrets by night.",
  },
  "zora-kadic": {
    name: 'Zora "Prometheus" Kadic',
    surname: "Kadic",
    role: "Cyber Operative",
    vulnerability: { skill: "Electronic Security", archetypes: ["hacker"], threshold: 2 },
    attacks: [
      { name: "Hardened Encryption Architecture", threshold: 3 },
      { name: "Contracted PMC Security", threshold: 2 },
      { name: "Maritime Platform Escape", threshold: 4 },
    ],
    text: "Steals classified files and puts them on the air.",
  },
  "brother-elias": {
    name: "Brother Elias (Mikael Strand)",
    surname: "Elias",
    role: "Climate Apocalypse Cell Leader",
    vulnerability: { skill: "Scouting", archetypes: ["recon"], threshold: 2 },
    attacks: [
      { name: "Devoted Operative Strike Teams", threshold: 2 },
      { name: "IED Trap Architecture", threshold: 3 },
      { name: "Psychological Disruption Protocols", threshold: 2 },
    ],
    text: "Blames the factions for the weather and bombs accordingly.",
  },
  "empress-solange": {
    name: "Empress Solange (Ama Asante)",
    surname: "Solange",
    role: "ACU Coastal Black Market",
    vulnerability: { skill: "Infiltration", archetypes: ["spy"], threshold: 2 },
    attacks: [
      { name: "Syndicate Enforcement Network", threshold: 2 },
      { name: "Compound Trap Architecture", threshold: 3 },
      { name: "Coastal Maritime Escape", threshold: 3 },
    ],
    text: "Funds the coast's schools from the coast's worst trades.",
  },
  "soren-haas": {
    name: "Prof. Soren Haas",
    surname: "Haas",
    role: "Rogue Gene-Forging Researcher",
    vulnerability: { skill: "Technology", archetypes: ["technician"], threshold: 2 },
    attacks: [
      { name: "AI-Monitored Security Architecture", threshold: 3 },
      { name: "Gene-Forged Subject Defense Units", threshold: 2 },
      { name: "Lab Self-Destruct Failsafes", threshold: 3 },
    ],
    text: "Breeds obedience into people who never agreed to it.",
  },
  "nadia-reyes": {
    name: 'Nadia "Black Widow" Reyes',
    surname: "Reyes",
    role: "Assassin",
    vulnerability: { skill: "Electronic Security", archetypes: ["hacker"], threshold: 2 },
    attacks: [
      { name: "Overwatch Sniper Positions", threshold: 2 },
      { name: "Gene-Forged Stealth Systems", threshold: 3 },
      { name: "Close-Quarter Combat Systems", threshold: 2 },
    ],
    text: "Seventeen contracts closed, and nothing left behind.",
  },
  "colm-ashby": {
    name: 'Colm "The Ledger" Ashby',
    surname: "Ashby",
    role: "Arms Distribution Broker",
    vulnerability: { skill: "Navigation", archetypes: ["driver"], threshold: 2 },
    attacks: [
      { name: "PMC Heavy Artillery", threshold: 2 },
      { name: "Armored Transit Vehicles", threshold: 3 },
      { name: "Contracted Mercenary Security", threshold: 3 },
    ],
    text: "An ex-officer whose crates always arrive.",
  },
  "yevgeny-rykov": {
    name: 'Yevgeny "Omega" Rykov',
    surname: "Rykov",
    role: "Radical Extremist",
    vulnerability: { skill: "Explosives", archetypes: ["demo"], threshold: 2 },
    attacks: [
      { name: "Remote IED Packages", threshold: 2 },
      { name: "Armored Operative Support", threshold: 3 },
      { name: "Faction-Sourced Booby Trap Networks", threshold: 3 },
    ],
    text: "At war with the oligarchs, and careless of who else is near.",
  },
  "benedikt-horak": {
    name: 'Benedikt "Cipher" Horak',
    surname: "Horak",
    role: "Pre-Upheaval Stockpile Broker",
    vulnerability: { skill: "Scouting", archetypes: ["recon"], threshold: 2 },
    attacks: [
      { name: "PMC Artillery Support", threshold: 2 },
      { name: "Armored Convoy Network", threshold: 3 },
      { name: "Contracted Security Forces", threshold: 3 },
    ],
    text: "Digs up the arsenals that dead nations forgot.",
  },
  "valentina-sereni": {
    name: 'Valentina "Archive" Sereni',
    surname: "Sereni",
    role: "Document War Relic Broker",
    vulnerability: { skill: "Hacking", archetypes: ["hacker"], threshold: 2 },
    attacks: [
      { name: "Encrypted Communication Networks", threshold: 2 },
      { name: "Armored Transit Convoy", threshold: 3 },
      { name: "AI Surveillance Integration", threshold: 4 },
    ],
    text: "Deals in records that were supposed to have burned.",
  },
  "otto-pfeiffer": {
    name: "Dr. Otto Pfeiffer",
    surname: "Pfeiffer",
    role: "Gene-Forging Criminal",
    vulnerability: { skill: "Technology", archetypes: ["technician"], threshold: 2 },
    attacks: [
      { name: "AI-Managed Security Architecture", threshold: 3 },
      { name: "Engineered Compound Traps", threshold: 2 },
      { name: "Lab Self-Destruct Protocols", threshold: 3 },
    ],
    text: "A disgraced state scientist who moved his lab underground.",
  },
  "vadim-makarov": {
    name: 'Vadim "Signal" Makarov',
    surname: "Makarov",
    role: "NCB Cyber Operative",
    vulnerability: { skill: "Electronic Security", archetypes: ["hacker"], threshold: 2 },
    attacks: [
      { name: "Hardened Encryption Stacks", threshold: 3 },
      { name: "Contracted PMC Security", threshold: 2 },
      { name: "Maritime Exfil Platform", threshold: 4 },
    ],
    text: "A state hacker with a private shop on the side.",
  },
  "cecile-beaumont": {
    name: "Minister Cécile Beaumont",
    surname: "Beaumont",
    role: "Corrupt UKE Broker",
    vulnerability: { skill: "Intelligence Gathering", archetypes: ["spy", "hacker"], threshold: 4 },
    attacks: [
      { name: "Syndicate Enforcement Units", threshold: 2 },
      { name: "Concealed Security Systems", threshold: 3 },
      { name: "Corrupted UKE Officials", threshold: 4 },
    ],
    text: "Launders for the enemy, safe in what she knows of her colleagues.",
  },
} as const satisfies Record<string, Target>;

export type TargetId = keyof typeof cards;
export const TARGETS: Readonly<Record<TargetId, Target>> = cards;
export const TARGET_IDS = Object.keys(cards) as readonly TargetId[];
