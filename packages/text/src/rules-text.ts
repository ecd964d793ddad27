import { AWAY_SECONDS } from "@hvt/protocol";
import {
  afterWound,
  ATTACK_NEEDS,
  GAUNTLET_LENGTH,
  HAND_SIZE,
  HEAL_NEEDS,
  HEALS_PER_MISSION,
  needsText,
  PROFICIENCY_NEEDS,
  RECOVER_NEEDS,
  TURNS,
  type Level,
  type Mode,
  type Options,
} from "@hvt/rules";

/** What the rules are stated for. With no mode or level, they are stated for all. */
export interface RulesScope {
  readonly mode?: Mode;
  readonly level?: Level;
  readonly options: Options;
}

export interface Rule {
  readonly term?: string;
  readonly text: string;
  /** An option has changed it from Standard. */
  readonly changed?: boolean;
}

const { good, ordinary, bad } = PROFICIENCY_NEEDS;

export const OVERVIEW = `A team of operators has to get through ${GAUNTLET_LENGTH} face-down challenges, and then has ${TURNS} turns to bring down a high-value target, the HVT. Everything is settled with one six-sided die.`;

const ROSTERS: Record<Options["roster"], string> = {
  named: "the named operators",
  generic: "the generic operators only",
  all: "the named and generic operators together",
};

function balancedDraw(level: Level | undefined): Rule {
  const specialists = level?.operators === 4 ? "two specialists of different archetypes" : "a specialist";
  return {
    term: "Balanced draw",
    text: `A dealt team is sure to have a Commando or Fighter, and ${specialists}. A specialist is anyone but a Commando, Fighter or Sniper.`,
    changed: true,
  };
}

export function setUpRules({ mode, level, options }: RulesScope): Rule[] {
  const drafted = `The HVT player picks any target, draws ${HAND_SIZE} challenges in secret, and lays ${GAUNTLET_LENGTH} of them face down, in any order.`;
  const dealt = `The deck deals the target, and ${GAUNTLET_LENGTH} challenges face down.`;
  return [
    { term: "Scenario", text: "It sets the scene and changes no number." },
    {
      term: "Team",
      text: `It comes from ${ROSTERS[options.roster]}, and lies face up.`,
      changed: options.roster !== "named",
    },
    ...(options.balancedDraw ? [balancedDraw(level)] : []),
    ...(mode
      ? [{ term: "Target and challenges", text: mode === "duel" ? drafted : dealt }]
      : [
          { term: "Duel", text: drafted },
          { term: "Solo and co-op", text: dealt },
        ]),
  ];
}

export function challengeSteps({ mode }: RulesScope): Rule[] {
  const picker = mode ? (mode === "duel" ? "The HVT player" : "A die") : "The HVT player in a duel, or else a die,";
  return [
    { text: `The next challenge turns up. ${picker} picks one of its six variables, which sets the printed number.` },
    { text: "A Medic may try a heal." },
    { text: "One operator deploys and rolls. Whatever the roll, the challenge is then behind you." },
  ];
}

const CRITICALS: Record<Options["criticals"], string> = {
  always: "A 1 kills. A 6 always succeeds, and heals whoever rolled it.",
  marked:
    "A 1 kills outright only on the variable marked Crit fail, and is a plain failure elsewhere. A 6 always succeeds, but heals only on the variable marked Crit heal.",
};

const WOUNDED_DEPLOY: Record<Options["woundedDeploy"], string> = {
  "last-resort": "They deploy only when nobody is Active.",
  always: "They may deploy even while others are Active.",
};

const PRESSURE: Record<Options["pressure"], string> = {
  single: "A failure under it still costs one step.",
  double: "Under it, a die that would have failed anyway costs two steps, and so kills.",
};

export function gauntletRules({ level, options }: RulesScope): Rule[] {
  const drops = [good, ordinary, bad]
    .map((needs) => `${needsText(needs)} becomes ${needsText(afterWound(needs, "wounded"))}`)
    .join(", ");
  const everyone = {
    term: "Everyone deploys once",
    text: "When only as many challenges remain as operators who have not, they must go.",
  };
  return [
    {
      term: "Proficiency",
      text: `The card says which archetypes are Good (${needsText(good)}) or Ordinary (${needsText(ordinary)}). Everyone else is Bad (${needsText(bad)}). The operator needs the higher of that and the printed number.`,
    },
    {
      term: "Failure",
      text: "It costs one step: Active to Wounded, or Wounded to KIA. With nobody alive, the mission is lost.",
    },
    {
      term: "Wounded",
      text: `These operators drop a tier: ${drops}. ${WOUNDED_DEPLOY[options.woundedDeploy]}`,
      changed: options.woundedDeploy !== "last-resort",
    },
    {
      term: "Pressure",
      text: `A card with a bolt takes 1 off the roll, unless the operator has the Init star. ${PRESSURE[options.pressure]}`,
      changed: options.pressure !== "single",
    },
    {
      term: "Criticals",
      text: `They go by the die’s face, before Pressure. ${CRITICALS[options.criticals]}`,
      changed: options.criticals !== "always",
    },
    ...(level?.operators === 1 ? [] : [everyone]),
  ];
}

export const MEDIC_RULE = `Each Medic has ${HEALS_PER_MISSION} tries a mission, and at most one a challenge. On ${needsText(HEAL_NEEDS)}, one Wounded operator becomes Active, and it may be the Medic. A failed try is spent. There is no healing in the confrontation.`;

export const CONFRONTATION = `One die picks which of the target’s three counterattacks it will use. Then, for up to ${TURNS} turns, each living operator acts once, in any order. An attack needs the first of these that applies, a tier worse if Wounded:`;

export const ATTACK_STEPS: readonly Rule[] = [
  { text: "The target is weak to their archetype: the number on its card." },
  { text: `They are a Commando, Fighter or Sniper: ${needsText(ATTACK_NEEDS.combat)}.` },
  { text: `Nobody alive has the target’s weak spot: ${needsText(ATTACK_NEEDS.fallback)}.` },
  { text: `Otherwise ${needsText(ATTACK_NEEDS.default)}.` },
];

const AIMS: Record<Options["counterTarget"], string> = {
  random: "Each shot is at a living operator, picked at random.",
  chosen: "The HVT player aims each shot at any living operator.",
};

export function confrontationRules({ level, options }: RulesScope): Rule[] {
  const shots = level ? (level.shots === 1 ? "one shot" : `${level.shots} shots`) : "its shots";
  return [
    {
      term: "Hits",
      text: `Each takes 1 ${level ? `of the target’s ${level.hp} ` : ""}HP. There are no criticals here.`,
    },
    {
      term: "Recover",
      text: `A Wounded operator may try this instead of attacking, and becomes Active on ${needsText(RECOVER_NEEDS)}.`,
    },
    {
      term: "Counterattack",
      text: `After the team, the target fires ${shots}. ${AIMS[options.counterTarget]} It hits on the counterattack’s number or higher, and a hit costs one step.`,
      changed: options.counterTarget !== "random",
    },
    {
      term: "Winning",
      text: `The operators win at 0 HP. The HVT wins if they all die, or if it outlasts turn ${TURNS}.`,
    },
  ];
}

export const COOP_RULE = `These rules are ours: the tabletop game has none. Two to four players, never more than there are operators, share one solo mission. Only its owner acts with an operator, and the first legal move stands; anyone can mark a suggestion. A player with nobody left takes an operator from a teammate who has two. A leaver’s operators go to those who stay, and after ${AWAY_SECONDS} seconds away, a player’s operators are anyone’s until they return.`;

/** The rulings in force that depart on purpose from the printed rules. */
export function departures({ options }: RulesScope): Rule[] {
  const oneStep = {
    term: "† A failure under Pressure costs one step",
    text: "The printed rule can be read as two, which is the Double option.",
  };
  return [
    ...(options.pressure === "single" ? [oneStep] : []),
    {
      term: `† A Wounded operator may deploy${options.woundedDeploy === "always" ? "" : " when nobody is Active"}`,
      text: "As printed, many games reach a challenge that nobody may face.",
    },
    {
      term: "† Any living Medic may treat anyone, and need not deploy next",
      text: "The rulebook’s own walkthrough plays it that way.",
    },
    {
      term: "† The fallback attack counts only the living, and is always granted",
      text: "As printed, a dead specialist would go on blocking it, and it asks for a story that no server can judge.",
    },
  ];
}
