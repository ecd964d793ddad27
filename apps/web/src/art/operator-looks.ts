import { OPERATORS, type Archetype, type Faction, type OperatorId } from "@hvt/rules";
import type { Component } from "vue";
import AutoRepair from "~icons/game-icons/auto-repair";
import Baobab from "~icons/game-icons/baobab";
import BearHead from "~icons/game-icons/bear-head";
import Binoculars from "~icons/game-icons/binoculars";
import Caduceus from "~icons/game-icons/caduceus";
import DeadEye from "~icons/game-icons/dead-eye";
import DragonHead from "~icons/game-icons/dragon-head";
import Dynamite from "~icons/game-icons/dynamite";
import EagleEmblem from "~icons/game-icons/eagle-emblem";
import Feline from "~icons/game-icons/feline";
import Fist from "~icons/game-icons/fist";
import Lion from "~icons/game-icons/lion";
import OilPump from "~icons/game-icons/oil-pump";
import Processor from "~icons/game-icons/processor";
import Sergeant from "~icons/game-icons/sergeant";
import Spy from "~icons/game-icons/spy";
import SteeringWheel from "~icons/game-icons/steering-wheel";
import type { Terrain } from "./geometry.ts";
import type { Look } from "./look.ts";

export const ARCHETYPE_LOOKS: Record<Archetype, Pick<Look, "emblem" | "palette" | "pattern">> = {
  sniper: { emblem: DeadEye, palette: ["#d9f0ff", "#5ea6dc", "#10293f"], pattern: "rings" },
  hacker: { emblem: Processor, palette: ["#d4ffe9", "#2fc48d", "#07291f"], pattern: "circuit" },
  demo: { emblem: Dynamite, palette: ["#ffe7ae", "#f58229", "#3a1406"], pattern: "rays" },
  medic: { emblem: Caduceus, palette: ["#dcfff9", "#35b9b8", "#062b31"], pattern: "crosses" },
  spy: { emblem: Spy, palette: ["#f0e0ff", "#a07be0", "#22123d"], pattern: "blinds" },
  fighter: { emblem: Fist, palette: ["#ffdfe4", "#ea6388", "#3a0c1c"], pattern: "slashes" },
  commando: { emblem: Sergeant, palette: ["#f3f6c4", "#93ad45", "#1b260b"], pattern: "chevrons" },
  recon: { emblem: Binoculars, palette: ["#fff0d0", "#c9a165", "#30220d"], pattern: "contours" },
  driver: { emblem: SteeringWheel, palette: ["#e0e6ff", "#7488f0", "#121a45"], pattern: "halftone" },
  technician: { emblem: AutoRepair, palette: ["#e9f1f3", "#8fa6b0", "#18242a"], pattern: "grid" },
};

export const FACTION_LOOKS: Record<Faction, { emblem: Component; terrain: Terrain }> = {
  NAF: { emblem: EagleEmblem, terrain: "city" },
  UKE: { emblem: Lion, terrain: "city" },
  NCB: { emblem: DragonHead, terrain: "city" },
  EO: { emblem: BearHead, terrain: "industry" },
  PCU: { emblem: OilPump, terrain: "dunes" },
  ACU: { emblem: Baobab, terrain: "dunes" },
  SCA: { emblem: Feline, terrain: "peaks" },
};

export function operatorLook(id: OperatorId): Look {
  const { archetype, faction } = OPERATORS[id];
  return { ...ARCHETYPE_LOOKS[archetype], terrain: faction ? FACTION_LOOKS[faction].terrain : "industry", seed: id };
}
