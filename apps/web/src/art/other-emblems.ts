import Ak47 from "~icons/game-icons/ak47";
import AutoRepair from "~icons/game-icons/auto-repair";
import Bandit from "~icons/game-icons/bandit";
import Baobab from "~icons/game-icons/baobab";
import BarrelLeak from "~icons/game-icons/barrel-leak";
import BearHead from "~icons/game-icons/bear-head";
import Binoculars from "~icons/game-icons/binoculars";
import Biohazard from "~icons/game-icons/biohazard";
import Bookmarklet from "~icons/game-icons/bookmarklet";
import BootKick from "~icons/game-icons/boot-kick";
import Brain from "~icons/game-icons/brain";
import Bullets from "~icons/game-icons/bullets";
import Caduceus from "~icons/game-icons/caduceus";
import CandleSkull from "~icons/game-icons/candle-skull";
import Capitol from "~icons/game-icons/capitol";
import CargoShip from "~icons/game-icons/cargo-ship";
import CctvCamera from "~icons/game-icons/cctv-camera";
import Cowled from "~icons/game-icons/cowled";
import CpuShot from "~icons/game-icons/cpu-shot";
import CrossedChains from "~icons/game-icons/crossed-chains";
import Crown from "~icons/game-icons/crown";
import CyberEye from "~icons/game-icons/cyber-eye";
import DeliveryDrone from "~icons/game-icons/delivery-drone";
import Dna2 from "~icons/game-icons/dna2";
import DoubleFaceMask from "~icons/game-icons/double-face-mask";
import DragonHead from "~icons/game-icons/dragon-head";
import DualityMask from "~icons/game-icons/duality-mask";
import Dynamite from "~icons/game-icons/dynamite";
import Encirclement from "~icons/game-icons/encirclement";
import Fedora from "~icons/game-icons/fedora";
import Feline from "~icons/game-icons/feline";
import FieldGun from "~icons/game-icons/field-gun";
import FireSilhouette from "~icons/game-icons/fire-silhouette";
import Fist from "~icons/game-icons/fist";
import Handcuffs from "~icons/game-icons/handcuffs";
import LandMine from "~icons/game-icons/land-mine";
import Lion from "~icons/game-icons/lion";
import Mantrap from "~icons/game-icons/mantrap";
import Maze from "~icons/game-icons/maze";
import MissilePod from "~icons/game-icons/missile-pod";
import MoneyStack from "~icons/game-icons/money-stack";
import MountainClimbing from "~icons/game-icons/mountain-climbing";
import Omega from "~icons/game-icons/omega";
import Processor from "~icons/game-icons/processor";
import RadioTower from "~icons/game-icons/radio-tower";
import SatelliteCommunication from "~icons/game-icons/satellite-communication";
import Scales from "~icons/game-icons/scales";
import SentryGun from "~icons/game-icons/sentry-gun";
import Sergeant from "~icons/game-icons/sergeant";
import SpiderAlt from "~icons/game-icons/spider-alt";
import SteeringWheel from "~icons/game-icons/steering-wheel";
import Syringe from "~icons/game-icons/syringe";
import Tornado from "~icons/game-icons/tornado";
import Tripwire from "~icons/game-icons/tripwire";
import Truck from "~icons/game-icons/truck";
import Valve from "~icons/game-icons/valve";
import WalkieTalkie from "~icons/game-icons/walkie-talkie";
import Watchtower from "~icons/game-icons/watchtower";
import WolfHead from "~icons/game-icons/wolf-head";

export const OTHER_EMBLEMS = {
  ak47: Ak47,
  "auto-repair": AutoRepair,
  bandit: Bandit,
  baobab: Baobab,
  "barrel-leak": BarrelLeak,
  "bear-head": BearHead,
  binoculars: Binoculars,
  biohazard: Biohazard,
  bookmarklet: Bookmarklet,
  "boot-kick": BootKick,
  brain: Brain,
  bullets: Bullets,
  caduceus: Caduceus,
  "candle-skull": CandleSkull,
  capitol: Capitol,
  "cargo-ship": CargoShip,
  "cctv-camera": CctvCamera,
  cowled: Cowled,
  "cpu-shot": CpuShot,
  "crossed-chains": CrossedChains,
  crown: Crown,
  "cyber-eye": CyberEye,
  "delivery-drone": DeliveryDrone,
  dna2: Dna2,
  "double-face-mask": DoubleFaceMask,
  "dragon-head": DragonHead,
  "duality-mask": DualityMask,
  dynamite: Dynamite,
  encirclement: Encirclement,
  fedora: Fedora,
  feline: Feline,
  "field-gun": FieldGun,
  "fire-silhouette": FireSilhouette,
  fist: Fist,
  handcuffs: Handcuffs,
  "land-mine": LandMine,
  lion: Lion,
  mantrap: Mantrap,
  maze: Maze,
  "missile-pod": MissilePod,
  "money-stack": MoneyStack,
  "mountain-climbing": MountainClimbing,
  omega: Omega,
  processor: Processor,
  "radio-tower": RadioTower,
  "satellite-communication": SatelliteCommunication,
  scales: Scales,
  "sentry-gun": SentryGun,
  sergeant: Sergeant,
  "spider-alt": SpiderAlt,
  "steering-wheel": SteeringWheel,
  syringe: Syringe,
  tornado: Tornado,
  tripwire: Tripwire,
  truck: Truck,
  valve: Valve,
  "walkie-talkie": WalkieTalkie,
  watchtower: Watchtower,
  "wolf-head": WolfHead,
};
