import ArrowLeftRight from "~icons/lucide/arrow-left-right";
import Ban from "~icons/lucide/ban";
import Check from "~icons/lucide/check";
import ChevronRight from "~icons/lucide/chevron-right";
import CircleHelp from "~icons/lucide/circle-help";
import ClipboardList from "~icons/lucide/clipboard-list";
import Copy from "~icons/lucide/copy";
import Crosshair from "~icons/lucide/crosshair";
import Download from "~icons/lucide/download";
import Droplet from "~icons/lucide/droplet";
import Eye from "~icons/lucide/eye";
import EyeOff from "~icons/lucide/eye-off";
import Flag from "~icons/lucide/flag";
import Heart from "~icons/lucide/heart";
import HeartOff from "~icons/lucide/heart-off";
import HeartPulse from "~icons/lucide/heart-pulse";
import Hourglass from "~icons/lucide/hourglass";
import House from "~icons/lucide/house";
import Lock from "~icons/lucide/lock";
import Menu from "~icons/lucide/menu";
import Play from "~icons/lucide/play";
import Plus from "~icons/lucide/plus";
import RotateCcw from "~icons/lucide/rotate-ccw";
import ScrollText from "~icons/lucide/scroll-text";
import Share2 from "~icons/lucide/share-2";
import Sparkles from "~icons/lucide/sparkles";
import Star from "~icons/lucide/star";
import TriangleAlert from "~icons/lucide/triangle-alert";
import Volume2 from "~icons/lucide/volume-2";
import VolumeX from "~icons/lucide/volume-x";
import WifiOff from "~icons/lucide/wifi-off";
import X from "~icons/lucide/x";
import Zap from "~icons/lucide/zap";
import Skull from "~icons/game-icons/death-skull";
import Target from "~icons/game-icons/human-target";
import Team from "~icons/game-icons/three-friends";

export const ICONS = {
  "arrow-left-right": ArrowLeftRight,
  ban: Ban,
  check: Check,
  "chevron-right": ChevronRight,
  "circle-help": CircleHelp,
  "clipboard-list": ClipboardList,
  copy: Copy,
  crosshair: Crosshair,
  download: Download,
  droplet: Droplet,
  eye: Eye,
  "eye-off": EyeOff,
  flag: Flag,
  heart: Heart,
  "heart-off": HeartOff,
  "heart-pulse": HeartPulse,
  hourglass: Hourglass,
  house: House,
  lock: Lock,
  menu: Menu,
  play: Play,
  plus: Plus,
  "rotate-ccw": RotateCcw,
  "scroll-text": ScrollText,
  "share-2": Share2,
  sparkles: Sparkles,
  star: Star,
  "triangle-alert": TriangleAlert,
  "volume-2": Volume2,
  "volume-x": VolumeX,
  "wifi-off": WifiOff,
  x: X,
  zap: Zap,
  skull: Skull,
  target: Target,
  team: Team,
};

export type IconName = keyof typeof ICONS;
