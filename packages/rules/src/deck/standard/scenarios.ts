import type { Scenario } from "../cards.ts";

export const SCENARIOS: Record<string, Scenario> = {
  "hostage-rescue": {
    name: "Hostage Rescue",
    place: "NAF high-rise district",
    goal: "Bring every hostage out alive",
    twist: "The streets are full of bystanders",
  },
  "device-defusal": {
    name: "Device Defusal",
    place: "NAF transit hub",
    goal: "Find the bomb and stop it",
    twist: "Some of the devices are fakes",
  },
  "arms-shipment-interception": {
    name: "Arms Shipment Interception",
    place: "PCU desert port",
    goal: "Seize the cargo",
    twist: "Drones overhead",
  },
  "intelligence-extraction": {
    name: "Intelligence Extraction",
    place: "NCB government compound",
    goal: "Copy the files and leave",
    twist: "The cameras think for themselves",
  },
  "infrastructure-sabotage": {
    name: "Infrastructure Sabotage",
    place: "EO works in the Belt",
    goal: "Shut the plant down",
    twist: "One wrong switch starts a chain",
  },
  "asset-protection": {
    name: "Asset Protection",
    place: "Half-sunken UKE hotel",
    goal: "Keep the delegate breathing",
    twist: "The killer may hold a pass",
  },
  "labor-extraction": {
    name: "Labor Extraction",
    place: "SCA jungle camp",
    goal: "Free the trafficked workers",
    twist: "Engineered beasts guard the wire",
  },
  "production-facility-raid": {
    name: "Production Facility Raid",
    place: "SCA river base",
    goal: "Take the travelling weapons lab",
    twist: "Traps inside, help on its way",
  },
  "data-vault-breach": {
    name: "Data Vault Breach",
    place: "NAF banking data hall",
    goal: "Win the vault back",
    twist: "Staff are still at their desks",
  },
  "war-criminal-extraction": {
    name: "War Criminal Extraction",
    place: "Ghost country mountains",
    goal: "Drag a fugitive to trial",
    twist: "They have had years to dig in",
  },
  "cyber-strike-prevention": {
    name: "Cyber Strike Prevention",
    place: "NAF tech campus",
    goal: "Cut the attack off at its source",
    twist: "Someone inside may be helping",
  },
  "camp-neutralization": {
    name: "Camp Neutralization",
    place: "Disputed PCU desert",
    goal: "Put the camp out of action",
    twist: "The patrols never rest",
  },
  "document-recovery": {
    name: "Document Recovery",
    place: "UKE country house",
    goal: "Get the stolen archive back",
    twist: "The walls hide rooms and lenses",
  },
  "bioweapon-facility-breach": {
    name: "Bioweapon Facility Breach",
    place: "Hardened EO plant",
    goal: "Get inside the germ lab",
    twist: "One leak poisons the air",
  },
  "pmc-disbandment": {
    name: "PMC Disbandment",
    place: "Ghost country army base",
    goal: "Break the company, take its chief",
    twist: "Armour behind ring after ring of walls",
  },
  "maritime-interdiction": {
    name: "Maritime Interdiction",
    place: "SCSF open water",
    goal: "Board the ship with the nuclear load",
    twist: "A rolling deck and little time",
  },
  "summit-protection": {
    name: "Summit Protection",
    place: "NAF conference hall",
    goal: "Guard the envoys in public",
    twist: "Threats on all sides, cameras too",
  },
  "artillery-interdiction": {
    name: "Artillery Interdiction",
    place: "EO desert fort",
    goal: "Silence the guns before they fire",
    twist: "A sandstorm is building",
  },
  "asset-extraction": {
    name: "Asset Extraction",
    place: "NCB-run city",
    goal: "Get a burned agent out",
    twist: "Every street is watched",
  },
  "detention-break-prevention": {
    name: "Detention Break Prevention",
    place: "EO top-security prison",
    goal: "Stop the breakout",
    twist: "It has already begun",
  },
};
