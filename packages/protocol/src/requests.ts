import { mustBe, oneOf, settingsFields, stepShape } from "@hvt/rules";
import { z } from "zod";

const body = { error: "The body must be a JSON object, sent as application/json." };
const name = z.string(mustBe("name", "text"));

export const createShape = z.object(
  {
    ...settingsFields,
    mode: oneOf("mode", ["duel"]),
    name,
    side: oneOf("side", ["operators", "hvt", "random"]).default("random"),
    spectators: z.boolean(mustBe("spectators", "true or false")).default(true),
    opponent: oneOf("opponent", ["friend"]).default("friend"),
  },
  body,
);
export type CreateRequest = z.input<typeof createShape>;
export type CreateOrder = z.output<typeof createShape>;

export const joinShape = z.object({ code: z.string(mustBe("code", "text")), name }, body);
export type JoinRequest = z.input<typeof joinShape>;

const at = mustBe("at", "the number of steps in the record");

export const moveShape = z.object(
  { at: z.int(at).min(0, at), step: stepShape },
  { error: 'A move must be an object with "at" and "step".' },
);
export type MoveRequest = z.output<typeof moveShape>;
