import { z } from "zod";
import { CHALLENGE_IDS } from "./cards/challenges.ts";
import { OPERATOR_IDS } from "./cards/operators.ts";
import { SCENARIO_IDS } from "./cards/scenarios.ts";
import { TARGET_IDS } from "./cards/targets.ts";
import { FACES } from "./die.ts";
import { accept, refuse, type Result } from "./result.ts";
import { DIFFICULTY_IDS, MODES, OPTION_NAMES, OPTION_VALUES, SIDES } from "./settings.ts";
import type { Step } from "./step.ts";

const QUOTE_LENGTH = 40;

/** Someone's input, short and escaped, for use in a sentence. */
export function quote(input: unknown): string {
  if (Array.isArray(input)) return "a list";
  if (typeof input === "object" && input !== null) return "an object";
  if (typeof input !== "string") return String(input);
  return JSON.stringify(input.length > QUOTE_LENGTH ? `${input.slice(0, QUOTE_LENGTH)}…` : input);
}

/** An error for a field, in the form `"die" must be 1 to 6, not 7.` */
export function mustBe(field: string, wanted: string) {
  return {
    error: ({ input }: { input?: unknown }) =>
      input === undefined
        ? `"${field}" is missing: it must be ${wanted}.`
        : `"${field}" must be ${wanted}, not ${quote(input)}.`,
  };
}

export function oneOf<const Value extends string | number | boolean>(field: string, values: readonly Value[]) {
  return z.literal(values, mustBe(field, `one of ${values.join(", ")}`));
}

function card<Id extends string>(kind: string, ids: readonly Id[]) {
  return z.literal(ids, {
    error: ({ input }) =>
      input === undefined ? `The ${kind} card is missing.` : `There is no ${kind} card ${quote(input)}.`,
  });
}

function cards<Card extends z.ZodType>(each: Card) {
  return z.array(each, mustBe("cards", "a list of card ids"));
}

export const operatorShape = card("operator", OPERATOR_IDS);
const challenges = cards(card("challenge", CHALLENGE_IDS).nullable());
const face = (field: string) => z.literal(FACES, mustBe(field, "a whole number from 1 to 6"));

export const stepShape: z.ZodType<Step> = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("scenario"), card: card("scenario", SCENARIO_IDS) }),
    z.object({ type: z.literal("team"), cards: cards(operatorShape) }),
    z.object({ type: z.literal("target"), card: card("target", TARGET_IDS) }),
    z.object({ type: z.literal(["draw", "arrange"]), cards: challenges }),
    z.object({ type: z.literal("variable"), number: face("number") }),
    z.object({ type: z.literal("heal"), medic: operatorShape, operator: operatorShape }),
    z.object({ type: z.literal(["deploy", "attack", "recover", "aim"]), operator: operatorShape }),
    z.object({ type: z.literal("roll"), die: face("die") }),
    z.object({
      type: z.literal("forfeit"),
      side: oneOf("side", SIDES),
      reason: oneOf("reason", ["resign", "timeout"]),
    }),
  ],
  {
    error: ({ input }) =>
      typeof input === "object" && input !== null && "type" in input
        ? `There is no step of type ${quote(input.type)}.`
        : 'A step must be an object with a "type".',
  },
);

// Strict, because a misspelt option that was passed over would play a different game from the one that was meant.
const optionsShape = z
  .strictObject(
    {
      criticals: oneOf("criticals", OPTION_VALUES.criticals),
      woundedDeploy: oneOf("woundedDeploy", OPTION_VALUES.woundedDeploy),
      pressure: oneOf("pressure", OPTION_VALUES.pressure),
      counterTarget: oneOf("counterTarget", OPTION_VALUES.counterTarget),
      balancedDraw: oneOf("balancedDraw", OPTION_VALUES.balancedDraw),
      roster: oneOf("roster", OPTION_VALUES.roster),
    },
    {
      error: (issue) =>
        issue.code === "unrecognized_keys"
          ? `There is no option ${quote(issue.keys[0])}. The options are ${OPTION_NAMES.join(", ")}.`
          : mustBe("options", "an object").error(issue),
    },
  )
  .partial();

export const settingsFields = {
  mode: oneOf("mode", MODES),
  difficulty: oneOf("difficulty", DIFFICULTY_IDS),
  options: optionsShape.optional(),
};

/** Checks untrusted input against a shape, and refuses with the first thing that is wrong. */
export function parse<Value>(shape: z.ZodType<Value>, input: unknown): Result<Value> {
  const parsed = shape.safeParse(input);
  return parsed.success ? accept(parsed.data) : refuse(parsed.error.issues[0]?.message ?? "That is not valid.");
}
