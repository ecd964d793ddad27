import type { EmblemName } from "./emblems.ts";
import { byCard, seededLook, type Look, type Palette } from "./look.ts";

const COMBAT: Palette = ["#ffb199", "#c2382c", "#24090a"];
const TECH: Palette = ["#a6e6ff", "#1e6fae", "#07162a"];
const TRAPS: Palette = ["#ffd98a", "#b46a14", "#231204"];
const TERRAIN: Palette = ["#c3eeb0", "#34805a", "#081d16"];
const COVERT: Palette = ["#ecc4ff", "#8442a8", "#1b0b2a"];

const LOOKS = byCard<readonly [EmblemName, Palette]>({
  "coordinated-strike": ["encirclement", COMBAT],
  ambush: ["mantrap", COMBAT],
  "hostile-contact": ["ak47", COMBAT],
  "overwatch-position": ["watchtower", COMBAT],
  "breach-and-clear": ["boot-kick", COMBAT],
  "system-failure": ["cpu-shot", TECH],
  "remote-threat-systems": ["delivery-drone", TECH],
  "hostile-electronics": ["sentry-gun", TECH],
  "security-architecture": ["cctv-camera", TECH],
  "rigged-infrastructure": ["land-mine", TRAPS],
  "timed-failsafe": ["time-bomb", TRAPS],
  "rigged-entry-points": ["tripwire", TRAPS],
  "climate-conditions": ["tornado", TERRAIN],
  "infrastructure-maze": ["maze", TERRAIN],
  "environmental-obstacles": ["mountain-climbing", TERRAIN],
  "asset-complication": ["handcuffs", COVERT],
  disinformation: ["duality-mask", COVERT],
  "security-patrol": ["walkie-talkie", COVERT],
});

export function challengeLook(id: string): Look {
  const [emblem, palette] = LOOKS.get(id) ?? ["lightning-trio", COVERT];
  return seededLook(id, emblem, palette);
}
