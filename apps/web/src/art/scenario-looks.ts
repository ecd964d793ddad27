import { pick } from "@hvt/rules";
import type { EmblemName } from "./emblems.ts";
import { noiseFrom } from "./geometry.ts";
import { PLACES, type Place } from "./landscapes.ts";
import { byCard, type Palette } from "./look.ts";

const DAWN: Palette = ["#ffe3c2", "#e0687a", "#2a1030"];
const NOON: Palette = ["#fff0c4", "#e2963c", "#33170a"];
const SUNSET: Palette = ["#ffd28f", "#d9502e", "#260a0c"];
const DUSK: Palette = ["#ffc9e3", "#8656c4", "#150d30"];
const NIGHT: Palette = ["#c4e4ff", "#3c68c0", "#0a1230"];
const MIST: Palette = ["#e0fbf2", "#3aa0a2", "#06222b"];
const RAIN: Palette = ["#eaf7b8", "#4d9a52", "#07200f"];
const SMOG: Palette = ["#f6f2a6", "#93962e", "#191a08"];
const FROST: Palette = ["#f2f8ff", "#7896b4", "#111c2b"];

/** Dark enough that every text colour keeps AA contrast on the lightest ink. */
export const TABLE_PALETTES: Record<Place, Palette> = {
  city: ["#342e5e", "#25224b", "#0a0a19"],
  desert: ["#47311a", "#3a2613", "#130c06"],
  jungle: ["#173b22", "#12311d", "#030b06"],
  sea: ["#103850", "#0c2c45", "#040d19"],
  industry: ["#4d2a22", "#38201d", "#110909"],
  mountains: ["#2d3640", "#202934", "#090c11"],
};

export interface ScenarioLook {
  readonly place: Place;
  readonly emblem: EmblemName;
  readonly palette: Palette;
}

const LOOKS = byCard<readonly [Place, EmblemName, Palette]>({
  "hostage-rescue": ["city", "backup", DAWN],
  "device-defusal": ["city", "stopwatch", SUNSET],
  "arms-shipment-interception": ["desert", "cargo-crate", NOON],
  "intelligence-extraction": ["city", "usb-key", MIST],
  "infrastructure-sabotage": ["industry", "gears", SUNSET],
  "asset-protection": ["sea", "checked-shield", DAWN],
  "labor-extraction": ["jungle", "breaking-chain", RAIN],
  "production-facility-raid": ["jungle", "fizzing-flask", MIST],
  "data-vault-breach": ["city", "strongbox", NIGHT],
  "war-criminal-extraction": ["mountains", "gavel", FROST],
  "cyber-strike-prevention": ["city", "server-rack", DUSK],
  "camp-neutralization": ["desert", "barracks-tent", DUSK],
  "document-recovery": ["mountains", "scroll-unfurled", RAIN],
  "bioweapon-facility-breach": ["industry", "gas-mask", SMOG],
  "pmc-disbandment": ["mountains", "apc", DAWN],
  "maritime-interdiction": ["sea", "radioactive", NIGHT],
  "summit-protection": ["city", "public-speaker", NOON],
  "artillery-interdiction": ["desert", "artillery-shell", SUNSET],
  "asset-extraction": ["city", "run", FROST],
  "detention-break-prevention": ["industry", "prisoner", NIGHT],
});

export function scenarioLook(id: string): ScenarioLook {
  const noise = noiseFrom(id);
  const [place, emblem, palette] = LOOKS.get(id) ?? [
    pick(PLACES, (bound) => Math.floor(noise() * bound)),
    "flag-objective",
    DAWN,
  ];
  return { place, emblem, palette };
}
