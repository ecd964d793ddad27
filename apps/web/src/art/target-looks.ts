import type { TargetId } from "@hvt/rules";
import type { Component } from "vue";
import Bandit from "~icons/game-icons/bandit";
import BarrelLeak from "~icons/game-icons/barrel-leak";
import BattleTank from "~icons/game-icons/battle-tank";
import Biohazard from "~icons/game-icons/biohazard";
import Bookmarklet from "~icons/game-icons/bookmarklet";
import Brain from "~icons/game-icons/brain";
import Bullets from "~icons/game-icons/bullets";
import CandleSkull from "~icons/game-icons/candle-skull";
import Capitol from "~icons/game-icons/capitol";
import CargoShip from "~icons/game-icons/cargo-ship";
import Cowled from "~icons/game-icons/cowled";
import CrossedChains from "~icons/game-icons/crossed-chains";
import Crown from "~icons/game-icons/crown";
import CyberEye from "~icons/game-icons/cyber-eye";
import Dna2 from "~icons/game-icons/dna2";
import DoubleFaceMask from "~icons/game-icons/double-face-mask";
import Fedora from "~icons/game-icons/fedora";
import FieldGun from "~icons/game-icons/field-gun";
import FireSilhouette from "~icons/game-icons/fire-silhouette";
import MissilePod from "~icons/game-icons/missile-pod";
import MoneyStack from "~icons/game-icons/money-stack";
import Omega from "~icons/game-icons/omega";
import RadioTower from "~icons/game-icons/radio-tower";
import SatelliteCommunication from "~icons/game-icons/satellite-communication";
import Scales from "~icons/game-icons/scales";
import SpiderAlt from "~icons/game-icons/spider-alt";
import Syringe from "~icons/game-icons/syringe";
import Truck from "~icons/game-icons/truck";
import Valve from "~icons/game-icons/valve";
import WolfHead from "~icons/game-icons/wolf-head";
import { seededLook, type Look, type Palette } from "./look.ts";

const RED: Palette = ["#ffb08a", "#d22f22", "#1d0607"];
const ROSE: Palette = ["#ffb3d0", "#c21e5c", "#1c0510"];
const LIME: Palette = ["#e6f59a", "#6d8a14", "#111a04"];
const GOLD: Palette = ["#ffe1a0", "#a8701a", "#1e1203"];
const BLUE: Palette = ["#a9dcff", "#1f62a8", "#061324"];
const VIOLET: Palette = ["#e2bfff", "#7336a8", "#160824"];

const LOOKS: Record<TargetId, readonly [Component, Palette]> = {
  "gregor-vanchev": [BattleTank, RED],
  "nadia-reyes": [SpiderAlt, ROSE],
  "nessa-brandt": [Biohazard, LIME],
  "harlan-vex": [Capitol, GOLD],
  "vera-marchetti": [SatelliteCommunication, BLUE],
  "mira-kovacs": [Cowled, VIOLET],
  "raheel-al-saidani": [BarrelLeak, RED],
  "alexei-drobyshev": [Bullets, ROSE],
  "sung-min-yeo": [CrossedChains, LIME],
  "tomas-arriaga": [Valve, GOLD],
  "rodrigo-espinoza": [Bandit, BLUE],
  "kota-phirum": [WolfHead, VIOLET],
  "felix-brauer": [MoneyStack, RED],
  "mother-caelum": [CandleSkull, ROSE],
  "dmitri-kashin": [DoubleFaceMask, LIME],
  "benedetto-marini": [Fedora, GOLD],
  "aziz-borcea": [FieldGun, BLUE],
  "kwame-boateng": [CargoShip, VIOLET],
  "yara-okonkwo": [Dna2, RED],
  "zora-kadic": [RadioTower, ROSE],
  "brother-elias": [FireSilhouette, LIME],
  "empress-solange": [Crown, GOLD],
  "soren-haas": [Brain, BLUE],
  "colm-ashby": [Truck, VIOLET],
  "yevgeny-rykov": [Omega, RED],
  "benedikt-horak": [MissilePod, ROSE],
  "valentina-sereni": [Bookmarklet, LIME],
  "otto-pfeiffer": [Syringe, GOLD],
  "vadim-makarov": [CyberEye, BLUE],
  "cecile-beaumont": [Scales, VIOLET],
};

export function targetLook(id: TargetId): Look {
  return seededLook(id, ...LOOKS[id]);
}
