import Skull from "~icons/game-icons/death-skull";
import Target from "~icons/game-icons/human-target";
import Team from "~icons/game-icons/three-friends";
import ArrowLeftRight from "~icons/lucide/arrow-left-right";
import Ban from "~icons/lucide/ban";
import Check from "~icons/lucide/check";
import ChevronLeft from "~icons/lucide/chevron-left";
import ChevronRight from "~icons/lucide/chevron-right";
import CircleHelp from "~icons/lucide/circle-help";
import ClipboardList from "~icons/lucide/clipboard-list";
import Copy from "~icons/lucide/copy";
import Crosshair from "~icons/lucide/crosshair";
import Download from "~icons/lucide/download";
import Droplet from "~icons/lucide/droplet";
import Eye from "~icons/lucide/eye";
import EyeOff from "~icons/lucide/eye-off";
import FastForward from "~icons/lucide/fast-forward";
import Flag from "~icons/lucide/flag";
import GraduationCap from "~icons/lucide/graduation-cap";
import Heart from "~icons/lucide/heart";
import HeartOff from "~icons/lucide/heart-off";
import HeartPulse from "~icons/lucide/heart-pulse";
import History from "~icons/lucide/history";
import Hourglass from "~icons/lucide/hourglass";
import House from "~icons/lucide/house";
import Languages from "~icons/lucide/languages";
import Lightbulb from "~icons/lucide/lightbulb";
import Link from "~icons/lucide/link";
import Lock from "~icons/lucide/lock";
import Menu from "~icons/lucide/menu";
import MessageCircle from "~icons/lucide/message-circle";
import Pause from "~icons/lucide/pause";
import Play from "~icons/lucide/play";
import Plus from "~icons/lucide/plus";
import Pointer from "~icons/lucide/pointer";
import Radio from "~icons/lucide/radio";
import RotateCcw from "~icons/lucide/rotate-ccw";
import ScrollText from "~icons/lucide/scroll-text";
import Settings from "~icons/lucide/settings";
import Share2 from "~icons/lucide/share-2";
import ShieldAlert from "~icons/lucide/shield-alert";
import ShieldCheck from "~icons/lucide/shield-check";
import SkipBack from "~icons/lucide/skip-back";
import SkipForward from "~icons/lucide/skip-forward";
import Smartphone from "~icons/lucide/smartphone";
import Sparkles from "~icons/lucide/sparkles";
import Star from "~icons/lucide/star";
import Timer from "~icons/lucide/timer";
import TriangleAlert from "~icons/lucide/triangle-alert";
import Upload from "~icons/lucide/upload";
import Volume2 from "~icons/lucide/volume-2";
import VolumeX from "~icons/lucide/volume-x";
import WandSparkles from "~icons/lucide/wand-sparkles";
import WifiOff from "~icons/lucide/wifi-off";
import X from "~icons/lucide/x";
import Zap from "~icons/lucide/zap";
import ZoomIn from "~icons/lucide/zoom-in";

export const ICONS = {
  "arrow-left-right": ArrowLeftRight,
  ban: Ban,
  check: Check,
  "chevron-left": ChevronLeft,
  "chevron-right": ChevronRight,
  "circle-help": CircleHelp,
  "clipboard-list": ClipboardList,
  copy: Copy,
  crosshair: Crosshair,
  download: Download,
  droplet: Droplet,
  eye: Eye,
  "eye-off": EyeOff,
  "fast-forward": FastForward,
  flag: Flag,
  "graduation-cap": GraduationCap,
  heart: Heart,
  "heart-off": HeartOff,
  "heart-pulse": HeartPulse,
  history: History,
  hourglass: Hourglass,
  house: House,
  languages: Languages,
  lightbulb: Lightbulb,
  link: Link,
  lock: Lock,
  menu: Menu,
  "message-circle": MessageCircle,
  pause: Pause,
  play: Play,
  plus: Plus,
  pointer: Pointer,
  radio: Radio,
  "rotate-ccw": RotateCcw,
  "scroll-text": ScrollText,
  settings: Settings,
  "share-2": Share2,
  "shield-alert": ShieldAlert,
  "shield-check": ShieldCheck,
  "skip-back": SkipBack,
  "skip-forward": SkipForward,
  skull: Skull,
  smartphone: Smartphone,
  sparkles: Sparkles,
  star: Star,
  target: Target,
  team: Team,
  timer: Timer,
  "triangle-alert": TriangleAlert,
  upload: Upload,
  "volume-2": Volume2,
  "volume-x": VolumeX,
  "wand-sparkles": WandSparkles,
  "wifi-off": WifiOff,
  x: X,
  zap: Zap,
  "zoom-in": ZoomIn,
};

export type IconName = keyof typeof ICONS;
