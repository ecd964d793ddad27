import { because, mustBe } from "@hvt/rules";
import { z } from "zod";
import { CLOCK_SECONDS } from "./limits.ts";

export const body = because({ kind: "body-not-object" });
export const text = (field: string) => z.string(mustBe(field, "text"));
export const flag = (field: string) => z.boolean(mustBe(field, "flag"));

export function hex(field: string, least: number, most: number) {
  const error = mustBe(field, { hexDigits: [least, most] });
  return z
    .string(error)
    .toLowerCase()
    .regex(new RegExp(`^[0-9a-f]{${least},${most}}$`), error);
}

/** A secret that the client makes up. A request that is sent again with the same one gets what the first try made. */
export const key = hex("key", 32, 128).optional();
const seconds = mustBe("clock", { seconds: [CLOCK_SECONDS.least, CLOCK_SECONDS.most] });
export const clockShape = z.int(seconds).min(CLOCK_SECONDS.least, seconds).max(CLOCK_SECONDS.most, seconds);

export const deckIdShape = z.string(mustBe("deck", "deck-id")).min(1, mustBe("deck", "deck-id")).nullish();
