import {
  GAUNTLET_LENGTH,
  inConfrontation,
  type Level,
  type MatchRecord,
  type Options,
  type Position,
  type Preset,
  type Side,
} from "@hvt/rules";
import { sideNames } from "@hvt/text";

export const SIDE_NAMES: Record<Side, string> = { operators: "Operators", hvt: "HVT" };
export const PLAYER_NAMES: Record<Side, string> = { operators: "Operator player", hvt: "HVT player" };
export const PRESET_NAMES: Record<Preset, string> = { standard: "Standard", tactical: "Tactical" };

export const SIDE_JOBS: Record<Side, string> = {
  operators: "Lead the team through five challenges, then bring the target down.",
  hvt: "Pick the target, and build the gauntlet that stops the team.",
};

type Wording<Value> = { label: string; choices: readonly (readonly [Value, string])[]; other: string };

/** `other` says what changes when the option is not at its default. */
export const OPTION_WORDING: { [Name in keyof Options]: Wording<Options[Name]> } = {
  criticals: {
    label: "Criticals",
    choices: [
      ["always", "Always"],
      ["marked", "Marked only"],
    ],
    other: "A 1 kills outright, and a 6 heals, only on the variables marked for it.",
  },
  woundedDeploy: {
    label: "Wounded may deploy",
    choices: [
      ["last-resort", "Last resort"],
      ["always", "Always"],
    ],
    other: "A Wounded operator may deploy even while others are Active.",
  },
  pressure: {
    label: "Pressure",
    choices: [
      ["single", "Single"],
      ["double", "Double"],
    ],
    other: "Under Pressure, a die that would have failed anyway costs two steps.",
  },
  counterTarget: {
    label: "Counterattacks",
    choices: [
      ["random", "Random"],
      ["chosen", "Aimed"],
    ],
    other: "The HVT player aims each counterattack.",
  },
  balancedDraw: {
    label: "Team draw",
    choices: [
      [false, "Any"],
      [true, "Balanced"],
    ],
    other: "The team is sure to have a Commando or Fighter, and a specialist.",
  },
  roster: {
    label: "Roster",
    choices: [
      ["named", "Named"],
      ["generic", "Generic"],
      ["all", "All"],
    ],
    other: "The ten generic operators are in the deck.",
  },
};

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : many}`;
}

export function times(count: number): string {
  return count === 1 ? "once" : count === 2 ? "twice" : `${count} times`;
}

export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return "<1%";
  return whole === 100 && chance < 1 - 1e-9 ? ">99%" : `${whole}%`;
}

export function difficultyText({ operators, hp, shots }: Level): string {
  return `${plural(operators, "operator")} against a target with ${hp} HP who fires ${times(shots)} a turn.`;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(name: string): string {
  return /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;
}

/** How far a match has come. */
export function stageText(position: Position): string {
  if (position.phase.kind === "over") return "Finished";
  if (inConfrontation(position)) return `Confrontation, turn ${Math.max(1, position.turn)}`;
  return position.gauntlet.length > 0 ? `Challenge ${position.cleared + 1} of ${GAUNTLET_LENGTH}` : "Setting up";
}

export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function matchTitle(record: MatchRecord): string {
  const { operators, hvt } = sideNames(record);
  return record.mode === "duel"
    ? `${isolate(operators)} vs ${isolate(hvt)}`
    : `${isolate(operators)}, ${record.mode === "solo" ? "solo" : "co-op"}`;
}
