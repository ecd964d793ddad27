import { z } from "zod";
import { CHALLENGE_IDS } from "./cards/challenges.ts";
import { OPERATOR_IDS } from "./cards/operators.ts";
import { SCENARIO_IDS } from "./cards/scenarios.ts";
import { TARGET_IDS } from "./cards/targets.ts";
import { FACES } from "./die.ts";
import { because, excerpt, listOf, mustBe, oneOf, wrongField } from "./parse.ts";
import type { CardKind } from "./reasons.ts";
import { DIFFICULTY_IDS, MODES, OPTION_NAMES, OPTION_VALUES, SIDES } from "./settings.ts";
import type { Step } from "./step.ts";

function card<Id extends string>(kind: CardKind, ids: readonly Id[]) {
  return z.literal(
    ids,
    because(({ input }) =>
      input === undefined
        ? { kind: "missing-card", values: { card: kind } }
        : { kind: "unknown-card", values: { card: kind, given: excerpt(input) } },
    ),
  );
}

function cards<Card extends z.ZodType>(each: Card) {
  return listOf(each, mustBe("cards", "card-ids"));
}

export const operatorShape = card("operator", OPERATOR_IDS);
const challenges = cards(card("challenge", CHALLENGE_IDS).nullable());
const face = (field: string) => z.literal(FACES, mustBe(field, { whole: [1, FACES.length] }));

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
  because(({ input }) =>
    typeof input === "object" && input !== null && "type" in input
      ? { kind: "unknown-step", values: { given: excerpt(input.type) } }
      : { kind: "step-not-object" },
  ),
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
    because(({ input, keys }) =>
      Array.isArray(keys)
        ? { kind: "unknown-option", values: { given: excerpt(keys[0]), options: OPTION_NAMES } }
        : wrongField("options", "object", input),
    ),
  )
  .partial();

export const settingsFields = {
  mode: oneOf("mode", MODES),
  difficulty: oneOf("difficulty", DIFFICULTY_IDS),
  options: optionsShape.optional(),
};
