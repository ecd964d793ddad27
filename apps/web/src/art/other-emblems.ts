import Ak47 from "~icons/game-icons/ak47";
import Apc from "~icons/game-icons/apc";
import ArtilleryShell from "~icons/game-icons/artillery-shell";
import AutoRepair from "~icons/game-icons/auto-repair";
import Backup from "~icons/game-icons/backup";
import Bandit from "~icons/game-icons/bandit";
import Baobab from "~icons/game-icons/baobab";
import BarracksTent from "~icons/game-icons/barracks-tent";
import BarrelLeak from "~icons/game-icons/barrel-leak";
import BearHead from "~icons/game-icons/bear-head";
import Binoculars from "~icons/game-icons/binoculars";
import Biohazard from "~icons/game-icons/biohazard";
import Bookmarklet from "~icons/game-icons/bookmarklet";
import BootKick from "~icons/game-icons/boot-kick";
import Brain from "~icons/game-icons/brain";
import BreakingChain from "~icons/game-icons/breaking-chain";
import Bullets from "~icons/game-icons/bullets";
import Caduceus from "~icons/game-icons/caduceus";
import CandleSkull from "~icons/game-icons/candle-skull";
import Capitol from "~icons/game-icons/capitol";
import CargoCrate from "~icons/game-icons/cargo-crate";
import CargoShip from "~icons/game-icons/cargo-ship";
import CctvCamera from "~icons/game-icons/cctv-camera";
import CheckedShield from "~icons/game-icons/checked-shield";
import Cowled from "~icons/game-icons/cowled";
import CpuShot from "~icons/game-icons/cpu-shot";
import CrenulatedShield from "~icons/game-icons/crenulated-shield";
import CrossedChains from "~icons/game-icons/crossed-chains";
import CrossedSabres from "~icons/game-icons/crossed-sabres";
import Crowbar from "~icons/game-icons/crowbar";
import Crown from "~icons/game-icons/crown";
import CyberEye from "~icons/game-icons/cyber-eye";
import DeliveryDrone from "~icons/game-icons/delivery-drone";
import Detonator from "~icons/game-icons/detonator";
import Dna2 from "~icons/game-icons/dna2";
import DoubleFaceMask from "~icons/game-icons/double-face-mask";
import DragonHead from "~icons/game-icons/dragon-head";
import DualityMask from "~icons/game-icons/duality-mask";
import Dynamite from "~icons/game-icons/dynamite";
import Encirclement from "~icons/game-icons/encirclement";
import FalconMoon from "~icons/game-icons/falcon-moon";
import Fedora from "~icons/game-icons/fedora";
import Feline from "~icons/game-icons/feline";
import FieldGun from "~icons/game-icons/field-gun";
import FireSilhouette from "~icons/game-icons/fire-silhouette";
import FirstAidKit from "~icons/game-icons/first-aid-kit";
import Fist from "~icons/game-icons/fist";
import FizzingFlask from "~icons/game-icons/fizzing-flask";
import FlagObjective from "~icons/game-icons/flag-objective";
import FlyingFlag from "~icons/game-icons/flying-flag";
import GasMask from "~icons/game-icons/gas-mask";
import Gavel from "~icons/game-icons/gavel";
import Gears from "~icons/game-icons/gears";
import Handcuffs from "~icons/game-icons/handcuffs";
import HeartBeats from "~icons/game-icons/heart-beats";
import Hood from "~icons/game-icons/hood";
import LandMine from "~icons/game-icons/land-mine";
import Lion from "~icons/game-icons/lion";
import Lotus from "~icons/game-icons/lotus";
import Mantrap from "~icons/game-icons/mantrap";
import Maze from "~icons/game-icons/maze";
import Microchip from "~icons/game-icons/microchip";
import MineExplosion from "~icons/game-icons/mine-explosion";
import MineTruck from "~icons/game-icons/mine-truck";
import MissilePod from "~icons/game-icons/missile-pod";
import MoneyStack from "~icons/game-icons/money-stack";
import MountainClimbing from "~icons/game-icons/mountain-climbing";
import Omega from "~icons/game-icons/omega";
import Prisoner from "~icons/game-icons/prisoner";
import PublicSpeaker from "~icons/game-icons/public-speaker";
import RadarDish from "~icons/game-icons/radar-dish";
import RadioTower from "~icons/game-icons/radio-tower";
import Radioactive from "~icons/game-icons/radioactive";
import Run from "~icons/game-icons/run";
import SatelliteCommunication from "~icons/game-icons/satellite-communication";
import Scales from "~icons/game-icons/scales";
import Scorpion from "~icons/game-icons/scorpion";
import ScrollUnfurled from "~icons/game-icons/scroll-unfurled";
import SentryGun from "~icons/game-icons/sentry-gun";
import Sergeant from "~icons/game-icons/sergeant";
import ServerRack from "~icons/game-icons/server-rack";
import SewingNeedle from "~icons/game-icons/sewing-needle";
import SpiderAlt from "~icons/game-icons/spider-alt";
import SteeringWheel from "~icons/game-icons/steering-wheel";
import StoneTower from "~icons/game-icons/stone-tower";
import Stopwatch from "~icons/game-icons/stopwatch";
import Strongbox from "~icons/game-icons/strongbox";
import Syringe from "~icons/game-icons/syringe";
import ThorHammer from "~icons/game-icons/thor-hammer";
import Tornado from "~icons/game-icons/tornado";
import Tripwire from "~icons/game-icons/tripwire";
import Truck from "~icons/game-icons/truck";
import UsbKey from "~icons/game-icons/usb-key";
import Valve from "~icons/game-icons/valve";
import WalkieTalkie from "~icons/game-icons/walkie-talkie";
import Watchtower from "~icons/game-icons/watchtower";
import WolfHead from "~icons/game-icons/wolf-head";

export const OTHER_EMBLEMS = {
  ak47: Ak47,
  apc: Apc,
  "artillery-shell": ArtilleryShell,
  "auto-repair": AutoRepair,
  backup: Backup,
  bandit: Bandit,
  baobab: Baobab,
  "barracks-tent": BarracksTent,
  "barrel-leak": BarrelLeak,
  "bear-head": BearHead,
  binoculars: Binoculars,
  biohazard: Biohazard,
  bookmarklet: Bookmarklet,
  "boot-kick": BootKick,
  brain: Brain,
  "breaking-chain": BreakingChain,
  bullets: Bullets,
  caduceus: Caduceus,
  "candle-skull": CandleSkull,
  capitol: Capitol,
  "cargo-crate": CargoCrate,
  "cargo-ship": CargoShip,
  "cctv-camera": CctvCamera,
  "checked-shield": CheckedShield,
  cowled: Cowled,
  "cpu-shot": CpuShot,
  "crenulated-shield": CrenulatedShield,
  "crossed-chains": CrossedChains,
  "crossed-sabres": CrossedSabres,
  crowbar: Crowbar,
  crown: Crown,
  "cyber-eye": CyberEye,
  "delivery-drone": DeliveryDrone,
  detonator: Detonator,
  dna2: Dna2,
  "double-face-mask": DoubleFaceMask,
  "dragon-head": DragonHead,
  "duality-mask": DualityMask,
  dynamite: Dynamite,
  encirclement: Encirclement,
  "falcon-moon": FalconMoon,
  fedora: Fedora,
  feline: Feline,
  "field-gun": FieldGun,
  "fire-silhouette": FireSilhouette,
  "first-aid-kit": FirstAidKit,
  fist: Fist,
  "fizzing-flask": FizzingFlask,
  "flag-objective": FlagObjective,
  "flying-flag": FlyingFlag,
  "gas-mask": GasMask,
  gavel: Gavel,
  gears: Gears,
  handcuffs: Handcuffs,
  "heart-beats": HeartBeats,
  hood: Hood,
  "land-mine": LandMine,
  lion: Lion,
  lotus: Lotus,
  mantrap: Mantrap,
  maze: Maze,
  microchip: Microchip,
  "mine-explosion": MineExplosion,
  "mine-truck": MineTruck,
  "missile-pod": MissilePod,
  "money-stack": MoneyStack,
  "mountain-climbing": MountainClimbing,
  omega: Omega,
  prisoner: Prisoner,
  "public-speaker": PublicSpeaker,
  "radar-dish": RadarDish,
  "radio-tower": RadioTower,
  radioactive: Radioactive,
  run: Run,
  "satellite-communication": SatelliteCommunication,
  scales: Scales,
  scorpion: Scorpion,
  "scroll-unfurled": ScrollUnfurled,
  "sentry-gun": SentryGun,
  sergeant: Sergeant,
  "server-rack": ServerRack,
  "sewing-needle": SewingNeedle,
  "spider-alt": SpiderAlt,
  "steering-wheel": SteeringWheel,
  "stone-tower": StoneTower,
  stopwatch: Stopwatch,
  strongbox: Strongbox,
  syringe: Syringe,
  "thor-hammer": ThorHammer,
  tornado: Tornado,
  tripwire: Tripwire,
  truck: Truck,
  "usb-key": UsbKey,
  valve: Valve,
  "walkie-talkie": WalkieTalkie,
  watchtower: Watchtower,
  "wolf-head": WolfHead,
};
