import type { EmblemName } from "./emblems.ts";
import { byCard, seededLook, type Look, type Palette } from "./look.ts";

const RED: Palette = ["#ffb08a", "#d22f22", "#1d0607"];
const ROSE: Palette = ["#ffb3d0", "#c21e5c", "#1c0510"];
const LIME: Palette = ["#e6f59a", "#6d8a14", "#111a04"];
const GOLD: Palette = ["#ffe1a0", "#a8701a", "#1e1203"];
const BLUE: Palette = ["#a9dcff", "#1f62a8", "#061324"];
const VIOLET: Palette = ["#e2bfff", "#7336a8", "#160824"];

const LOOKS = byCard<readonly [EmblemName, Palette]>({
  "gregor-vanchev": ["battle-tank", RED],
  "nadia-reyes": ["spider-alt", ROSE],
  "nessa-brandt": ["biohazard", LIME],
  "harlan-vex": ["capitol", GOLD],
  "vera-marchetti": ["satellite-communication", BLUE],
  "mira-kovacs": ["cowled", VIOLET],
  "raheel-al-saidani": ["barrel-leak", RED],
  "alexei-drobyshev": ["bullets", ROSE],
  "sung-min-yeo": ["crossed-chains", LIME],
  "tomas-arriaga": ["valve", GOLD],
  "rodrigo-espinoza": ["bandit", BLUE],
  "kota-phirum": ["wolf-head", VIOLET],
  "felix-brauer": ["money-stack", RED],
  "mother-caelum": ["candle-skull", ROSE],
  "dmitri-kashin": ["double-face-mask", LIME],
  "benedetto-marini": ["fedora", GOLD],
  "aziz-borcea": ["field-gun", BLUE],
  "kwame-boateng": ["cargo-ship", VIOLET],
  "yara-okonkwo": ["dna2", RED],
  "zora-kadic": ["radio-tower", ROSE],
  "brother-elias": ["fire-silhouette", LIME],
  "empress-solange": ["crown", GOLD],
  "soren-haas": ["brain", BLUE],
  "colm-ashby": ["truck", VIOLET],
  "yevgeny-rykov": ["omega", RED],
  "benedikt-horak": ["missile-pod", ROSE],
  "valentina-sereni": ["bookmarklet", LIME],
  "otto-pfeiffer": ["syringe", GOLD],
  "vadim-makarov": ["cyber-eye", BLUE],
  "cecile-beaumont": ["scales", VIOLET],
});

export function targetLook(id: string): Look {
  const [emblem, palette] = LOOKS.get(id) ?? ["balaclava", RED];
  return seededLook(id, emblem, palette);
}
