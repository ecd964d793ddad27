import { shallowReactive, type Component } from "vue";
import Balaclava from "~icons/game-icons/balaclava";
import BattleTank from "~icons/game-icons/battle-tank";
import Butterfly from "~icons/game-icons/butterfly";
import DeadEye from "~icons/game-icons/dead-eye";
import EagleHead from "~icons/game-icons/eagle-head";
import LeeEnfield from "~icons/game-icons/lee-enfield";
import LightningTrio from "~icons/game-icons/lightning-trio";
import OilPump from "~icons/game-icons/oil-pump";
import Processor from "~icons/game-icons/processor";
import Spy from "~icons/game-icons/spy";
import ThreeFriends from "~icons/game-icons/three-friends";
import TimeBomb from "~icons/game-icons/time-bomb";
import type { OTHER_EMBLEMS } from "./other-emblems.ts";

const HOME_EMBLEMS = {
  balaclava: Balaclava,
  "battle-tank": BattleTank,
  butterfly: Butterfly,
  "dead-eye": DeadEye,
  "eagle-head": EagleHead,
  "lee-enfield": LeeEnfield,
  "lightning-trio": LightningTrio,
  "oil-pump": OilPump,
  processor: Processor,
  spy: Spy,
  "three-friends": ThreeFriends,
  "time-bomb": TimeBomb,
};

export type EmblemName = keyof typeof HOME_EMBLEMS | keyof typeof OTHER_EMBLEMS;

const loaded = shallowReactive<Partial<Record<EmblemName, Component>>>({ ...HOME_EMBLEMS });
let loading: Promise<unknown> | undefined;

/** The home page's few emblems come with it. The others come together, when the first of them is wanted. */
export function loadEmblems(): Promise<unknown> {
  return (loading ??= import("./other-emblems.ts").then(
    ({ OTHER_EMBLEMS }) => Object.assign(loaded, OTHER_EMBLEMS),
    () => (loading = undefined),
  ));
}

export function emblem(name: EmblemName): Component | "svg" {
  if (!loaded[name]) void loadEmblems();
  return loaded[name] ?? "svg";
}

/** Those that have loaded, which is soon all of them. */
export function emblemNames(): EmblemName[] {
  void loadEmblems();
  return (Object.keys(loaded) as EmblemName[]).sort();
}

/** The look with the emblem that a deck has chosen for the card. A name that we do not have leaves it as it is. */
export function withEmblem<Look extends { emblem: EmblemName }>(look: Look, chosen: string | undefined): Look {
  return chosen && emblemNames().includes(chosen as EmblemName) ? { ...look, emblem: chosen } : look;
}
