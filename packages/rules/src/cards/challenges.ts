import type { Die } from "../die.ts";
import type { Archetype } from "./archetypes.ts";

export interface Variable {
  readonly name: string;
  readonly threshold: number;
  /** Matters only under marked criticals. */
  readonly tag?: "crit-fail" | "crit-success";
}

export interface Challenge {
  readonly name: string;
  /** The card acts first: an operator without Init rolls under Pressure. */
  readonly initiative: boolean;
  readonly skillFocus: readonly string[];
  readonly good: readonly Archetype[];
  readonly ordinary: readonly Archetype[];
  readonly variables: Readonly<Record<Die, Variable>>;
  readonly text: string;
}

const cards = {
  "rigged-infrastructure": {
    name: "Rigged Infrastructure",
    initiative: false,
    skillFocus: ["Demolitions", "Disarming"],
    good: ["demo", "technician"],
    ordinary: ["hacker", "recon"],
    variables: {
      1: { name: "Mined fuse boxes", threshold: 3, tag: "crit-fail" },
      2: { name: "Gas in the ducts", threshold: 4 },
      3: { name: "Radio-fired charges", threshold: 3 },
      4: { name: "Bait for the defuser", threshold: 4, tag: "crit-success" },
      5: { name: "Charges on the pillars", threshold: 3 },
      6: { name: "Smart shrapnel doors", threshold: 4 },
    },
    text: "The building itself is the bomb.",
  },
  "coordinated-strike": {
    name: "Coordinated Strike",
    initiative: true,
    skillFocus: ["Combat", "Coordination"],
    good: ["commando", "fighter"],
    ordinary: ["sniper", "recon"],
    variables: {
      1: { name: "All doors at once", threshold: 3, tag: "crit-fail" },
      2: { name: "Mixed mercenary squads", threshold: 4 },
      3: { name: "Advance under cover", threshold: 3 },
      4: { name: "Drone-guided brutes", threshold: 4, tag: "crit-success" },
      5: { name: "Top-tier contractors", threshold: 4 },
      6: { name: "Pin down, then storm", threshold: 3 },
    },
    text: "They come from every side at once.",
  },
  ambush: {
    name: "Ambush",
    initiative: true,
    skillFocus: ["Agility", "Combat"],
    good: ["commando", "fighter"],
    ordinary: ["recon", "sniper"],
    variables: {
      1: { name: "Brutes from hiding", threshold: 3, tag: "crit-fail" },
      2: { name: "Gunmen in the pipes", threshold: 4 },
      3: { name: "A rifle next door", threshold: 3 },
      4: { name: "Trap in the ruins", threshold: 4, tag: "crit-success" },
      5: { name: "Lured to a kill box", threshold: 4 },
      6: { name: "From above and below", threshold: 3 },
    },
    text: "Someone has been waiting for you.",
  },
  "system-failure": {
    name: "System Failure",
    initiative: false,
    skillFocus: ["Hacking", "Technology"],
    good: ["hacker", "technician"],
    ordinary: ["medic"],
    variables: {
      1: { name: "Lights out", threshold: 3, tag: "crit-fail" },
      2: { name: "Radios dead", threshold: 4 },
      3: { name: "Security turns hostile", threshold: 4 },
      4: { name: "Cameras on the blink", threshold: 4, tag: "crit-success" },
      5: { name: "Endless reboot", threshold: 3 },
      6: { name: "Scrambled maps", threshold: 3 },
    },
    text: "One thing breaks, then everything does.",
  },
  "climate-conditions": {
    name: "Climate Conditions",
    initiative: false,
    skillFocus: ["Endurance", "Survival"],
    good: ["recon", "driver", "medic"],
    ordinary: [],
    variables: {
      1: { name: "Flash flood", threshold: 3, tag: "crit-fail" },
      2: { name: "Killing drought", threshold: 4 },
      3: { name: "Lightning storm", threshold: 3 },
      4: { name: "Wall of sand", threshold: 4, tag: "crit-success" },
      5: { name: "Heat exhaustion", threshold: 4 },
      6: { name: "Sudden freeze", threshold: 3 },
    },
    text: "The weather takes no side and spares nobody.",
  },
  "timed-failsafe": {
    name: "Timed Failsafe",
    initiative: false,
    skillFocus: ["Explosives", "Disarming"],
    good: ["demo", "technician"],
    ordinary: ["hacker"],
    variables: {
      1: { name: "Ticking charge", threshold: 3, tag: "crit-fail" },
      2: { name: "Blast doors closing", threshold: 4 },
      3: { name: "Erratic fuse", threshold: 4 },
      4: { name: "Shutters coming down", threshold: 4, tag: "crit-success" },
      5: { name: "The window narrows", threshold: 3 },
      6: { name: "Backup on schedule", threshold: 3 },
    },
    text: "A clock started when you walked in.",
  },
  "asset-complication": {
    name: "Asset Complication",
    initiative: false,
    skillFocus: ["Negotiation", "Stealth"],
    good: ["spy", "medic"],
    ordinary: ["recon", "commando"],
    variables: {
      1: { name: "Held at gunpoint", threshold: 3, tag: "crit-fail" },
      2: { name: "A bomb beside them", threshold: 4 },
      3: { name: "A wired cell", threshold: 3 },
      4: { name: "Human shield", threshold: 4, tag: "crit-success" },
      5: { name: "One alarm from death", threshold: 3 },
      6: { name: "Moved somewhere else", threshold: 4 },
    },
    text: "There is someone here you must not hurt.",
  },
  "infrastructure-maze": {
    name: "Infrastructure Maze",
    initiative: false,
    skillFocus: ["Agility", "Stealth"],
    good: ["recon", "spy", "driver"],
    ordinary: ["sniper"],
    variables: {
      1: { name: "Drowned corridors", threshold: 3, tag: "crit-fail" },
      2: { name: "Tangled air shafts", threshold: 4 },
      3: { name: "Dead-end tunnels", threshold: 3 },
      4: { name: "Hidden stairwells", threshold: 4, tag: "crit-success" },
      5: { name: "Fake walls", threshold: 4 },
      6: { name: "The high way round", threshold: 3 },
    },
    text: "No plan of this place is true.",
  },
  disinformation: {
    name: "Disinformation",
    initiative: false,
    skillFocus: ["Observation", "Deception"],
    good: ["hacker", "spy"],
    ordinary: ["medic", "recon"],
    variables: {
      1: { name: "Planted tip-off", threshold: 3, tag: "crit-fail" },
      2: { name: "Cloned voices", threshold: 4 },
      3: { name: "Borrowed uniforms", threshold: 4 },
      4: { name: "Forged orders", threshold: 4, tag: "crit-success" },
      5: { name: "Stale maps", threshold: 4 },
      6: { name: "Alarm in the wrong wing", threshold: 3 },
    },
    text: "What you were told is a weapon too.",
  },
  "remote-threat-systems": {
    name: "Remote Threat Systems",
    initiative: true,
    skillFocus: ["Hacking", "Demolitions"],
    good: ["hacker", "demo"],
    ordinary: ["technician", "commando"],
    variables: {
      1: { name: "Bomb drones", threshold: 3, tag: "crit-fail" },
      2: { name: "Trap on a trigger", threshold: 3 },
      3: { name: "Driverless ram", threshold: 4 },
      4: { name: "A manned camera", threshold: 4, tag: "crit-success" },
      5: { name: "The grid strikes back", threshold: 4 },
      6: { name: "Remote gun post", threshold: 3 },
    },
    text: "Whoever is shooting is miles away.",
  },
  "security-architecture": {
    name: "Security Architecture",
    initiative: true,
    skillFocus: ["Stealth", "Hacking"],
    good: ["hacker", "spy"],
    ordinary: ["recon", "technician"],
    variables: {
      1: { name: "Listening floor", threshold: 3, tag: "crit-fail" },
      2: { name: "Laser lattice", threshold: 4 },
      3: { name: "Retina lock", threshold: 4 },
      4: { name: "Microphone net", threshold: 4, tag: "crit-success" },
      5: { name: "Heat sensors", threshold: 3 },
      6: { name: "Lock behind lock", threshold: 4 },
    },
    text: "Every step is measured.",
  },
  "environmental-obstacles": {
    name: "Environmental Obstacles",
    initiative: false,
    skillFocus: ["Agility", "Climbing"],
    good: ["recon", "sniper", "medic", "driver"],
    ordinary: [],
    variables: {
      1: { name: "Underwater entrance", threshold: 3, tag: "crit-fail" },
      2: { name: "Hardened gate", threshold: 4 },
      3: { name: "Crumbling shaft", threshold: 3 },
      4: { name: "Electrified wall", threshold: 4, tag: "crit-success" },
      5: { name: "Badge checkpoint", threshold: 4 },
      6: { name: "Storm wreckage", threshold: 4 },
    },
    text: "The way in is up, under or through.",
  },
  "rigged-entry-points": {
    name: "Rigged Entry Points",
    initiative: false,
    skillFocus: ["Demolitions", "Disarming"],
    good: ["demo"],
    ordinary: ["technician", "spy"],
    variables: {
      1: { name: "Mined front door", threshold: 3, tag: "crit-fail" },
      2: { name: "Poisoned handle", threshold: 4 },
      3: { name: "Plates in the hall", threshold: 3 },
      4: { name: "Wired window", threshold: 4, tag: "crit-success" },
      5: { name: "Punishing keypad", threshold: 3 },
      6: { name: "Gassed vent", threshold: 4 },
    },
    text: "Every door has been prepared for you.",
  },
  "security-patrol": {
    name: "Security Patrol",
    initiative: true,
    skillFocus: ["Stealth", "Combat"],
    good: ["spy", "commando"],
    ordinary: ["fighter", "recon"],
    variables: {
      1: { name: "Gene-forged trackers", threshold: 3, tag: "crit-fail" },
      2: { name: "Routine PMC rounds", threshold: 4 },
      3: { name: "Night-vision elites", threshold: 3 },
      4: { name: "Drone-led sweep", threshold: 4, tag: "crit-success" },
      5: { name: "Armored cars", threshold: 3 },
      6: { name: "Gene-forged heavies", threshold: 4 },
    },
    text: "Boots, torches, and a route to learn.",
  },
  "hostile-electronics": {
    name: "Hostile Electronics",
    initiative: true,
    skillFocus: ["Hacking", "Technology"],
    good: ["hacker", "technician"],
    ordinary: ["spy"],
    variables: {
      1: { name: "Face-tracking cameras", threshold: 3, tag: "crit-fail" },
      2: { name: "Auto-turret", threshold: 4 },
      3: { name: "Hunter drones", threshold: 4 },
      4: { name: "Signal jammer", threshold: 4, tag: "crit-success" },
      5: { name: "Hologram decoys", threshold: 4 },
      6: { name: "Rolling codes", threshold: 4 },
    },
    text: "The machines have orders.",
  },
  "hostile-contact": {
    name: "Hostile Contact",
    initiative: true,
    skillFocus: ["Combat", "Direct Action"],
    good: ["commando", "fighter"],
    ordinary: ["sniper", "recon"],
    variables: {
      1: { name: "Crossfire", threshold: 3, tag: "crit-fail" },
      2: { name: "Engineered bodyguards", threshold: 4 },
      3: { name: "Militia choke point", threshold: 4 },
      4: { name: "Hired killers", threshold: 4, tag: "crit-success" },
      5: { name: "Jumpy checkpoint", threshold: 3 },
      6: { name: "Early responders", threshold: 3 },
    },
    text: "No way round, and they shoot first.",
  },
  "overwatch-position": {
    name: "Overwatch Position",
    initiative: false,
    skillFocus: ["Precision", "Observation"],
    good: ["sniper", "recon"],
    ordinary: ["commando"],
    variables: {
      1: { name: "A zeroed rifle", threshold: 3, tag: "crit-fail" },
      2: { name: "Thermal drone", threshold: 4 },
      3: { name: "Rooftop autogun", threshold: 4 },
      4: { name: "Linked lookouts", threshold: 4, tag: "crit-success" },
      5: { name: "Unseen nest", threshold: 4 },
      6: { name: "Artillery spotters", threshold: 3 },
    },
    text: "Someone high up has the whole approach in view.",
  },
  "breach-and-clear": {
    name: "Breach and Clear",
    initiative: true,
    skillFocus: ["Combat", "Breaching"],
    good: ["fighter", "commando", "demo"],
    ordinary: ["recon"],
    variables: {
      1: { name: "Guns behind the door", threshold: 3, tag: "crit-fail" },
      2: { name: "Room after room", threshold: 4 },
      3: { name: "The side way, under fire", threshold: 4 },
      4: { name: "Brutes at close range", threshold: 4, tag: "crit-success" },
      5: { name: "Civilians inside", threshold: 4 },
      6: { name: "Sealed in", threshold: 3 },
    },
    text: "Kick it in and take it room by room.",
  },
} as const satisfies Record<string, Challenge>;

export type ChallengeId = keyof typeof cards;
export const CHALLENGES: Readonly<Record<ChallengeId, Challenge>> = cards;
export const CHALLENGE_IDS = Object.keys(cards) as readonly ChallengeId[];
