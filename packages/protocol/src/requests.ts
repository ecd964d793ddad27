import { mustBe, oneOf, operatorShape, settingsFields, stepShape } from "@hvt/rules";
import { z } from "zod";
import { PHRASES, type Phrase } from "./chat.ts";
import { CLOCK_SECONDS, STRENGTHS } from "./limits.ts";

const body = { error: "The body must be a JSON object, sent as application/json." };
const text = (field: string) => z.string(mustBe(field, "text"));
const flag = (field: string) => z.boolean(mustBe(field, "true or false"));

function hex(field: string, pattern: RegExp, wanted: string) {
  const error = mustBe(field, wanted);
  return z.string(error).toLowerCase().regex(pattern, error);
}

const name = text("name");
const side = oneOf("side", ["operators", "hvt", "random"]).default("random");
const seed = hex("seed", /^[0-9a-f]{1,128}$/, "up to 128 hex digits").optional();
const commitment = hex("commitment", /^[0-9a-f]{64}$/, "64 hex digits");
const seconds = mustBe("clock", `a whole number of seconds from ${CLOCK_SECONDS.least} to ${CLOCK_SECONDS.most}`);

export const createShape = z.object(
  {
    ...settingsFields,
    name,
    side,
    spectators: flag("spectators").default(true),
    opponent: oneOf("opponent", ["friend", "bot"]).default("friend"),
    strength: oneOf("strength", STRENGTHS).default(2),
    team: z.array(operatorShape, mustBe("team", "a list of operator ids")).optional(),
    listed: flag("listed").default(false),
    clock: z.int(seconds).min(CLOCK_SECONDS.least, seconds).max(CLOCK_SECONDS.most, seconds).nullish(),
    commitment: commitment.optional(),
    seed,
  },
  body,
);
export type CreateRequest = z.input<typeof createShape>;
export type CreateOrder = z.output<typeof createShape>;

export const joinShape = z.object({ code: text("code"), name, seed }, body);
export type JoinRequest = z.input<typeof joinShape>;

export const rematchShape = z.object({ seed }, body).default({});

export const redeemShape = z.object({ ticket: text("ticket") }, body);

export const enqueueShape = z.object(
  {
    name,
    side,
    browser: hex("browser", /^[0-9a-f]{16,64}$/, "16 to 64 hex digits"),
    commitment: commitment.optional(),
    seed,
  },
  body,
);
export type EnqueueRequest = z.input<typeof enqueueShape>;
export type EnqueueOrder = z.output<typeof enqueueShape>;

export const acceptShape = z.object({ commitment, seed }, body);

export const pageShape = z.object({
  before: z
    .string()
    .regex(/^\d{1,15}-[0-9a-f]{32}$/, mustBe("before", 'the "next" of an earlier page'))
    .optional(),
});

const step = mustBe("at", "the number of steps in the record");
const at = z.int(step).min(0, step);

export const moveShape = z.object({ at, step: stepShape }, { error: 'A move must be an object with "at" and "step".' });
export type MoveRequest = z.output<typeof moveShape>;

export const suggestShape = z.object(
  { at, operator: operatorShape.nullable() },
  { error: 'A suggestion must be an object with "at" and "operator".' },
);

export const sayShape = z.union(
  [z.object({ phrase: z.literal(Object.keys(PHRASES) as Phrase[]) }), z.object({ text: z.string() })],
  {
    error: `A chat message must have a "text", or a "phrase" that is one of ${Object.keys(PHRASES).join(", ")}.`,
  },
);
export type SayRequest = z.output<typeof sayShape>;

export const allowTextShape = z.object(
  { allow: flag("allow") },
  { error: 'This message must be an object with "allow".' },
);
