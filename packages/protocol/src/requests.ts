import { because, listOf, mustBe, oneOf, operatorShape, settingsFields, stepShape, type MessageKind } from "@hvt/rules";
import { z } from "zod";
import { PHRASE_IDS, type ChatLine } from "./chat.ts";
import { body, clockShape, deckIdShape, flag, hex, key, text } from "./fields.ts";
import { STRENGTHS } from "./limits.ts";
import { DAYS_PER_MOVE } from "./slow.ts";

function message<Fields extends z.ZodRawShape>(kind: MessageKind, fields: Fields) {
  return z.object(
    fields,
    because({ kind: "message-not-object", values: { message: kind, fields: Object.keys(fields) } }),
  );
}

const name = text("name");
const side = oneOf("side", ["operators", "hvt", "random"]).default("random");
const legs = oneOf("legs", [1, 2]).default(1);
const seed = hex("seed", 1, 128).optional();
const commitment = hex("commitment", 64, 64);

export const createShape = z.object(
  {
    ...settingsFields,
    name,
    side,
    legs,
    spectators: flag("spectators").default(true),
    opponent: oneOf("opponent", ["friend", "bot"]).default("friend"),
    strength: oneOf("strength", STRENGTHS).default(2),
    deck: deckIdShape,
    team: listOf(operatorShape, mustBe("team", "operator-ids")).optional(),
    listed: flag("listed").default(false),
    rated: flag("rated").default(false),
    aids: flag("aids").default(true),
    clock: clockShape.nullish(),
    daysPerMove: oneOf("daysPerMove", DAYS_PER_MOVE).nullish(),
    commitment: commitment.optional(),
    seed,
    key,
  },
  body,
);
export type CreateRequest = z.input<typeof createShape>;
export type CreateOrder = z.output<typeof createShape>;

export const joinShape = z.object({ code: text("code"), name, seed, key }, body);
export type JoinRequest = z.input<typeof joinShape>;

export const rematchShape = z.object({ seed, stands: flag("stands").optional() }, body).default({});

export const keyShape = z.object({ key }, body).default({});

export const redeemShape = z.object({ ticket: text("ticket"), key }, body);
export type RedeemRequest = z.input<typeof redeemShape>;

export const enqueueShape = z.object(
  {
    name,
    side,
    legs,
    browser: hex("browser", 16, 64),
    commitment: commitment.optional(),
    seed,
    key,
  },
  body,
);
export type EnqueueRequest = z.input<typeof enqueueShape>;
export type EnqueueOrder = z.output<typeof enqueueShape>;

export const acceptShape = z.object({ commitment, seed }, body);

const page = mustBe("before", "next-page");

export const pageShape = z.object({
  before: z
    .string(page)
    .regex(/^\d{1,15}-[0-9a-f]{32}$/, page)
    .optional(),
});

export const wallShape = z.object({ known: text("known").optional() });

const step = mustBe("at", "step-count");
const at = z.int(step).min(0, step);

const moveShape = message("move", { at, step: stepShape });
export type MoveRequest = z.output<typeof moveShape>;

export const gauntletShape = z.object(
  {
    name,
    difficulty: settingsFields.difficulty.default("medium"),
    options: settingsFields.options,
    deck: deckIdShape,
    key,
  },
  body,
);
export type GauntletRequest = z.input<typeof gauntletShape>;
export type GauntletOrder = z.output<typeof gauntletShape>;

export const setupShape = z.object({ at, step: stepShape }, body);

export const runShape = z.object({ name, commitment: commitment.optional(), seed }, body);
export type RunRequest = z.input<typeof runShape>;

const from = mustBe("from", "next-page");

export const boardShape = z.object({
  from: z
    .string(from)
    .regex(/^\d{1,9}$/, from)
    .optional(),
});

const suggestShape = message("suggestion", { at, operator: operatorShape.nullable() });

const sayShape = z.union(
  [z.object({ phrase: z.literal(PHRASE_IDS) }), z.object({ text: z.string() })],
  because({ kind: "wrong-chat-message", values: { phrases: [...PHRASE_IDS] } }),
);
export type SayRequest = z.output<typeof sayShape>;

/** Every request that a room takes, and the shape of its message. */
export const ROOM_REQUESTS = {
  move: moveShape,
  "give-time": z.unknown(),
  "allow-text": message("other", { allow: flag("allow") }),
  delegate: message("other", { on: flag("on") }),
  looking: message("other", { on: flag("on") }),
  suggest: suggestShape,
  say: sayShape,
  "chat-history": z.unknown(),
};
export type RoomRequest = keyof typeof ROOM_REQUESTS;
export type RoomMessage<Type extends RoomRequest> = z.output<(typeof ROOM_REQUESTS)[Type]>;

/** What an answer carries beside `ok: true`. */
export type RoomResult<Type extends RoomRequest> = Type extends "chat-history" ? { lines: ChatLine[] } : undefined;
