import { z } from "zod";
import type { DeckFile } from "../deck/deck-file.ts";
import { parseDeck } from "../deck/parse-deck.ts";
import { excerpt } from "../excerpt.ts";
import { readJson } from "../json-file.ts";
import { listOf, mustBe, parse } from "../parse.ts";
import { startingPosition } from "../play/position.ts";
import { setUpSteps, whyNotSettings } from "../play/setup.ts";
import type { Step } from "../play/step.ts";
import type { RuleReason } from "../reasons.ts";
import { accept, refuse, type Result } from "../result.ts";
import { SIDES } from "../settings.ts";
import { DECK_RECORD_FORMAT, deckOf, onDeck, RECORD_FORMAT, type MatchRecord } from "./record.ts";
import { cut, replay, stepFault, type RecordFault } from "./replay.ts";
import { settingsFields, stepShape } from "./shapes.ts";

/** The longest possible match is a few kilobytes, and its deck at most a quarter of this. */
export const MAX_RECORD_BYTES = 1024 * 1024;

function hex(field: string, pattern: RegExp) {
  const error = mustBe(`proof.${field}`, field === "seeds" ? "lower-hex" : "lower-hex-64");
  return z.string(error).regex(pattern, error);
}

const MOST_IN_A_STANDING = 20;

function count(field: string) {
  const error = mustBe(field, { whole: [0, MOST_IN_A_STANDING] });
  return z.int(error).min(0, error).max(MOST_IN_A_STANDING, error);
}

const standingShape = z.object(
  {
    targetDown: z.boolean(mustBe("firstLeg.targetDown", "flag")),
    hp: count("firstLeg.hp"),
    survivors: count("firstLeg.survivors"),
    unwounded: count("firstLeg.unwounded"),
    time: count("firstLeg.time"),
  },
  mustBe("firstLeg", "object"),
);

const stepCount = mustBe("carried", "carried-steps");
const stepIndex = mustBe("delegated", "step-indexes");

const recordShape = z.object({
  ...settingsFields,
  steps: z.custom<readonly unknown[]>(Array.isArray, mustBe("steps", "list")),
  // Names change no result, so a record whose names cannot be read still replays.
  players: listOf(z.object({ side: z.enum(SIDES), name: z.string(), bot: z.number().optional() }))
    .optional()
    .catch(undefined),
  pickedTeam: z.boolean(mustBe("pickedTeam", "flag")).optional(),
  carried: z.int(stepCount).min(0, stepCount).optional(),
  delegated: listOf(z.int(stepIndex), stepIndex).optional(),
  firstLeg: standingShape.optional(),
  void: z.boolean(mustBe("void", "flag")).optional(),
  proof: z
    .object(
      {
        commitment: hex("commitment", /^[0-9a-f]{64}$/),
        secret: hex("secret", /^[0-9a-f]{64}$/),
        seeds: listOf(hex("seeds", /^[0-9a-f]*$/), mustBe("seeds", "list")),
      },
      mustBe("proof", "object"),
    )
    .optional(),
});

function whyNotFormat(input: unknown): RuleReason | null {
  if (typeof input !== "object" || input === null || !("format" in input)) {
    return { kind: "no-format" };
  }
  const { format } = input;
  if (format === RECORD_FORMAT || format === DECK_RECORD_FORMAT) return null;
  return typeof format === "number" && format > DECK_RECORD_FORMAT
    ? { kind: "newer-format", values: { format, known: DECK_RECORD_FORMAT } }
    : { kind: "wrong-format", values: { given: excerpt(format), known: DECK_RECORD_FORMAT } };
}

function deckFileIn({ format, deck }: { format?: unknown; deck?: unknown }): Result<DeckFile | undefined> {
  if (format === RECORD_FORMAT) return deck === undefined ? accept(undefined) : refuse({ kind: "deck-in-format-1" });
  return deck === undefined ? refuse({ kind: "deck-missing" }) : parseDeck(deck);
}

function whyNotCarried(record: MatchRecord): RuleReason | null {
  const { carried = 0, steps } = record;
  const forfeit = steps.findIndex(({ type }) => type === "forfeit");
  const most = Math.min(setUpSteps(startingPosition(record)).length, forfeit < 0 ? Infinity : forfeit);
  return carried > most ? { kind: "carried-past-set-up", values: { carried, most } } : null;
}

/** Checks parsed JSON. A record that passes is legal from its first step to its last. */
export function parseRecord(input: unknown): Result<MatchRecord, RecordFault> {
  const wrongFormat = whyNotFormat(input);
  if (wrongFormat) return refuse(wrongFormat);
  const parsed = parse(recordShape, input);
  if (!parsed.ok) return parsed;
  const file = deckFileIn(input as object);
  if (!file.ok) return file;
  const head = onDeck(file.value);
  const wrongSettings = whyNotSettings({ ...parsed.value, deck: deckOf(head) });
  if (wrongSettings) return refuse(wrongSettings);

  const steps: Step[] = [];
  let malformed: RecordFault | undefined;
  for (const raw of parsed.value.steps) {
    const step = parse(stepShape, raw);
    if (!step.ok) {
      malformed = stepFault(steps.length, step);
      break;
    }
    steps.push(step.value);
  }
  // The steps before a malformed one are still played, so that the earliest fault is the one named.
  const record: MatchRecord = { ...head, ...parsed.value, steps };
  const overCarried = whyNotCarried(record);
  if (overCarried) return refuse(overCarried);
  const played = replay(record);
  const fault = played.ok ? malformed : played;
  return fault ? { ...fault, legalPart: cut(record, fault.step ?? 0) } : accept(record);
}

/** Reads a record file: UTF-8 or UTF-16, with or without a BOM, with any line endings. */
export function readRecord(bytes: Uint8Array): Result<MatchRecord, RecordFault> {
  if (bytes.length > MAX_RECORD_BYTES) {
    return refuse({ kind: "file-too-large", values: { megabytes: MAX_RECORD_BYTES / 1024 / 1024 } });
  }
  const json = readJson(bytes);
  return json.ok ? parseRecord(json.value) : json;
}
