import type { Archetype, Deck, Faction, OperatorId } from "@hvt/rules";
import type { EmblemName } from "./emblems.ts";
import type { Pattern, Terrain } from "./geometry.ts";
import { byCard, type Look } from "./look.ts";

export const ARCHETYPE_LOOKS: Record<Archetype, Pick<Look, "emblem" | "palette" | "pattern">> = {
  sniper: { emblem: "dead-eye", palette: ["#d9f0ff", "#5ea6dc", "#10293f"], pattern: "rings" },
  hacker: { emblem: "processor", palette: ["#d4ffe9", "#2fc48d", "#07291f"], pattern: "circuit" },
  demo: { emblem: "dynamite", palette: ["#ffe7ae", "#f58229", "#3a1406"], pattern: "rays" },
  medic: { emblem: "caduceus", palette: ["#dcfff9", "#35b9b8", "#062b31"], pattern: "crosses" },
  spy: { emblem: "spy", palette: ["#f0e0ff", "#a07be0", "#22123d"], pattern: "blinds" },
  fighter: { emblem: "fist", palette: ["#ffdfe4", "#ea6388", "#3a0c1c"], pattern: "slashes" },
  commando: { emblem: "sergeant", palette: ["#f3f6c4", "#93ad45", "#1b260b"], pattern: "chevrons" },
  recon: { emblem: "binoculars", palette: ["#fff0d0", "#c9a165", "#30220d"], pattern: "contours" },
  driver: { emblem: "steering-wheel", palette: ["#e0e6ff", "#7488f0", "#121a45"], pattern: "halftone" },
  technician: { emblem: "auto-repair", palette: ["#e9f1f3", "#8fa6b0", "#18242a"], pattern: "grid" },
};

export const FACTION_LOOKS: Record<Faction, { emblem: EmblemName; terrain: Terrain }> = {
  NAF: { emblem: "eagle-head", terrain: "city" },
  UKE: { emblem: "lion", terrain: "city" },
  NCB: { emblem: "dragon-head", terrain: "city" },
  EO: { emblem: "bear-head", terrain: "industry" },
  PCU: { emblem: "oil-pump", terrain: "dunes" },
  ACU: { emblem: "baobab", terrain: "dunes" },
  SCA: { emblem: "feline", terrain: "peaks" },
};

/** Of the two named operators of an archetype, one stands by day and one by night. */
const OWN_LOOKS = byCard<readonly [EmblemName, Pattern, sky?: "night"]>({
  "kai-brennan": ["lee-enfield", "rays"],
  "daniyar-bekova": ["falcon-moon", "halftone", "night"],
  "sela-okafor": ["radar-dish", "rings"],
  "liang-fei": ["microchip", "grid", "night"],
  "dario-vasquez": ["detonator", "slashes"],
  "thiago-fontes": ["mine-explosion", "rings", "night"],
  "amara-diallo": ["first-aid-kit", "rays"],
  "sofia-engstrom": ["heart-beats", "grid", "night"],
  "veda-rashid": ["butterfly", "contours"],
  "yusuf-nazari": ["hood", "slashes", "night"],
  "cass-murtagh": ["crenulated-shield", "grid"],
  "jens-thorvald": ["thor-hammer", "rays", "night"],
  "fatou-balde": ["flying-flag", "rays"],
  "ren-takahashi": ["stone-tower", "blinds", "night"],
  "ilara-nkosi": ["lotus", "halftone"],
  "roshan-karimi": ["scorpion", "rings", "night"],
  "naima-diop": ["crossed-sabres", "contours"],
  "piotr-czarny": ["mine-truck", "chevrons", "night"],
  "elin-svensson": ["sewing-needle", "crosses"],
  "mirren-voss": ["crowbar", "circuit", "night"],
});

export function operatorLook(deck: Deck, id: OperatorId): Look {
  const { archetype, faction } = deck.operators.get(id);
  const look = {
    ...ARCHETYPE_LOOKS[archetype],
    terrain: faction ? FACTION_LOOKS[faction].terrain : "industry",
    seed: id,
  };
  const own = OWN_LOOKS.get(id);
  if (!own) return look;
  const [emblem, pattern, sky] = own;
  return { ...look, emblem, pattern, badge: look.emblem, night: sky === "night" };
}
