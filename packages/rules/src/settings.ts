export const MODES = ["solo", "coop", "duel"] as const;
export type Mode = (typeof MODES)[number];

export const SIDES = ["operators", "hvt"] as const;
export type Side = (typeof SIDES)[number];

export function otherSide(side: Side): Side {
  return side === "hvt" ? "operators" : "hvt";
}

export const DIFFICULTY_IDS = ["easy", "medium", "hard", "impossible"] as const;
export type Difficulty = (typeof DIFFICULTY_IDS)[number];

export const GAUNTLET_LENGTH = 5;
export const HAND_SIZE = 8;
export const TURNS = 3;
export const SHORTLIST_SIZE = 6;

export const OPTION_VALUES = {
  criticals: ["always", "marked"],
  woundedDeploy: ["last-resort", "always"],
  pressure: ["single", "double"],
  counterTarget: ["random", "chosen"],
  balancedDraw: [false, true],
  roster: ["named", "generic", "all"],
  variables: ["any", "once"],
  targets: ["all", "six"],
} as const;

export type Options = { readonly [Name in keyof typeof OPTION_VALUES]: (typeof OPTION_VALUES)[Name][number] };

export const DEFAULT_OPTIONS: Options = {
  criticals: "always",
  woundedDeploy: "last-resort",
  pressure: "single",
  counterTarget: "random",
  balancedDraw: false,
  roster: "named",
  variables: "any",
  targets: "all",
};

const TACTICAL: Options = { ...DEFAULT_OPTIONS, criticals: "marked", woundedDeploy: "always", counterTarget: "chosen" };

export const PRESETS = {
  standard: DEFAULT_OPTIONS,
  tactical: TACTICAL,
  versus: { ...TACTICAL, variables: "once", targets: "six" },
} as const satisfies Record<string, Options>;

export type Preset = keyof typeof PRESETS;

export interface Settings {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly options?: Partial<Options>;
}

export function optionApplies(name: keyof Options, { mode, difficulty }: Settings): boolean {
  if (name === "counterTarget" || name === "variables" || name === "targets") return mode === "duel";
  if (name === "balancedDraw") return difficulty === "easy" || difficulty === "medium";
  return true;
}

/** Every option's value in play: one that is missing, or does not apply, has its default. */
export function optionsInForce(settings: Settings): Options {
  const valueOf = <Name extends keyof Options>(name: Name): Options[Name] =>
    (optionApplies(name, settings) ? settings.options?.[name] : undefined) ?? DEFAULT_OPTIONS[name];
  return {
    criticals: valueOf("criticals"),
    woundedDeploy: valueOf("woundedDeploy"),
    pressure: valueOf("pressure"),
    counterTarget: valueOf("counterTarget"),
    balancedDraw: valueOf("balancedDraw"),
    roster: valueOf("roster"),
    variables: valueOf("variables"),
    targets: valueOf("targets"),
  };
}

/** Options as they are stored and sent. The first release refuses `variables` and `targets`, so their defaults are left out. */
export function writtenOptions({ variables, targets, ...others }: Partial<Options>): Partial<Options> {
  return { ...others, ...(variables === "once" && { variables }), ...(targets === "six" && { targets }) };
}

export const OPTION_NAMES = Object.keys(OPTION_VALUES) as readonly (keyof Options)[];

/** The preset that these settings amount to, if any. Outside a duel, Versus is Tactical. */
export function presetOf(settings: Settings): Preset | null {
  const inForce = optionsInForce(settings);
  const matches = (preset: Preset) => {
    const wanted = optionsInForce({ ...settings, options: PRESETS[preset] });
    return OPTION_NAMES.every((name) => wanted[name] === inForce[name]);
  };
  return (["standard", "tactical", "versus"] as const).find(matches) ?? null;
}
