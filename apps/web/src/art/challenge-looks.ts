import type { ChallengeId } from "@hvt/rules";
import type { Component } from "vue";
import Ak47 from "~icons/game-icons/ak47";
import BootKick from "~icons/game-icons/boot-kick";
import CctvCamera from "~icons/game-icons/cctv-camera";
import CpuShot from "~icons/game-icons/cpu-shot";
import DeliveryDrone from "~icons/game-icons/delivery-drone";
import DualityMask from "~icons/game-icons/duality-mask";
import Encirclement from "~icons/game-icons/encirclement";
import Handcuffs from "~icons/game-icons/handcuffs";
import LandMine from "~icons/game-icons/land-mine";
import Mantrap from "~icons/game-icons/mantrap";
import Maze from "~icons/game-icons/maze";
import MountainClimbing from "~icons/game-icons/mountain-climbing";
import SentryGun from "~icons/game-icons/sentry-gun";
import TimeBomb from "~icons/game-icons/time-bomb";
import Tornado from "~icons/game-icons/tornado";
import Tripwire from "~icons/game-icons/tripwire";
import WalkieTalkie from "~icons/game-icons/walkie-talkie";
import Watchtower from "~icons/game-icons/watchtower";
import { seededLook, type Look, type Palette } from "./look.ts";

const COMBAT: Palette = ["#ffb199", "#c2382c", "#24090a"];
const TECH: Palette = ["#a6e6ff", "#1e6fae", "#07162a"];
const TRAPS: Palette = ["#ffd98a", "#b46a14", "#231204"];
const TERRAIN: Palette = ["#c3eeb0", "#34805a", "#081d16"];
const COVERT: Palette = ["#ecc4ff", "#8442a8", "#1b0b2a"];

const LOOKS: Record<ChallengeId, readonly [Component, Palette]> = {
  "coordinated-strike": [Encirclement, COMBAT],
  ambush: [Mantrap, COMBAT],
  "hostile-contact": [Ak47, COMBAT],
  "overwatch-position": [Watchtower, COMBAT],
  "breach-and-clear": [BootKick, COMBAT],
  "system-failure": [CpuShot, TECH],
  "remote-threat-systems": [DeliveryDrone, TECH],
  "hostile-electronics": [SentryGun, TECH],
  "security-architecture": [CctvCamera, TECH],
  "rigged-infrastructure": [LandMine, TRAPS],
  "timed-failsafe": [TimeBomb, TRAPS],
  "rigged-entry-points": [Tripwire, TRAPS],
  "climate-conditions": [Tornado, TERRAIN],
  "infrastructure-maze": [Maze, TERRAIN],
  "environmental-obstacles": [MountainClimbing, TERRAIN],
  "asset-complication": [Handcuffs, COVERT],
  disinformation: [DualityMask, COVERT],
  "security-patrol": [WalkieTalkie, COVERT],
};

export function challengeLook(id: ChallengeId): Look {
  return seededLook(id, ...LOOKS[id]);
}
