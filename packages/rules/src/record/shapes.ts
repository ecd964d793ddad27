import { z } from "zod";
import { FACES } from "../die.ts";
import { excerpt } from "../excerpt.ts";
import { because, listOf, mustBe, oneOf, wrongField } from "../parse.ts";
import type { Step } from "../play/step.ts";
import type { CardKind } from "../reasons.ts";
import { DIFFICULTY_IDS, MODES, OPTION_NAMES, OPTION_VALUES, SIDES } from "../settings.ts";

/** Any text passes for an id here: `apply` checks it against the deck. */
function card(kind: CardKind) {
  return z.string(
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

export const operatorShape = card("operator");
const challenges = cards(card("challenge").nullable());
const face = (field: string) => z.literal(FACES, mustBe(field, { whole: [1, FACES.length] }));

export const stepShape: z.ZodType<Step> = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("scenario"), card: card("scenario") }),
    z.object({ type: z.literal("team"), cards: cards(operatorShape) }),
    z.object({ type: z.literal("shortlist"), cards: cards(card("target")) }),
    z.object({ type: z.literal("target"), card: card("target") }),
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
      variables: oneOf("variables", OPTION_VALUES.variables),
      targets: oneOf("targets", OPTION_VALUES.targets),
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
