import { mustBe, oneOf, settingsFields } from "@hvt/rules";
import { z } from "zod";
import { STRENGTHS } from "./limits.ts";
import { body, clockShape, deckIdShape, flag, key, text } from "./fields.ts";
import { SYSTEMS, TOURNAMENT } from "./tournaments.ts";

const count = mustBe("rounds", { whole: [1, TOURNAMENT.mostSwissRounds] });

/** What the organiser can still change later. */
const adjustable = {
  name: text("name"),
  /** For Swiss alone. With `null`, the number of players decides. */
  rounds: z.int(count).min(1, count).max(TOURNAMENT.mostSwissRounds, count).nullish(),
  listed: flag("listed").optional(),
  auto: flag("auto").optional(),
  latecomers: oneOf("latecomers", ["admit", "ask"]).optional(),
};

export const tournamentShape = z.object(
  {
    ...adjustable,
    system: oneOf("system", SYSTEMS),
    difficulty: settingsFields.difficulty.default("medium"),
    options: settingsFields.options,
    deck: deckIdShape,
    clock: clockShape.nullable().default(TOURNAMENT.clockSeconds),
    key,
  },
  body,
);
export type TournamentRequest = z.input<typeof tournamentShape>;
export type TournamentOrder = z.output<typeof tournamentShape>;

export const adjustShape = z.object(adjustable, body).partial();
export type AdjustRequest = z.input<typeof adjustShape>;

export const checkInShape = z.object({ code: text("code"), name: text("name") }, body);

/** They play at once, against someone who has a bye in the round that is being played. */
const now = flag("now").default(false);

export const entryShape = z.object({ status: oneOf("status", ["in", "dropped"]), now }, body);
export type EntryRequest = z.input<typeof entryShape>;

export const botShape = z.object({ strength: oneOf("strength", STRENGTHS).default(2), now, key }, body).prefault({});
export type BotRequest = z.input<typeof botShape>;

/** A player's id, `draw`, or `neither`. `null` takes a correction back. */
export const resultShape = z.object({ result: text("result").nullable() }, body);
