import { z } from "zod";
import { excerpt } from "../excerpt.ts";
import { listOf, mustBe, parse } from "../parse.ts";
import { whyNotSettings } from "../play/setup.ts";
import type { Step } from "../play/step.ts";
import type { RuleReason } from "../reasons.ts";
import { accept, refuse, type Result } from "../result.ts";
import { SIDES } from "../settings.ts";
import { deckOf, RECORD_FORMAT, type MatchRecord } from "./record.ts";
import { cut, replay, stepFault, type RecordFault } from "./replay.ts";
import { settingsFields, stepShape } from "./shapes.ts";

/** The longest possible match is a few kilobytes, however it is indented or encoded. */
export const MAX_RECORD_BYTES = 1024 * 1024;

/** A match has under a hundred lists and objects. `JSON.parse` would spend 50 MB on a megabyte of empty ones. */
const MOST_CONTAINERS = 10_000;

function hex(field: string, pattern: RegExp) {
  const error = mustBe(`proof.${field}`, field === "seeds" ? "lower-hex" : "lower-hex-64");
  return z.string(error).regex(pattern, error);
}

const recordShape = z.object({
  ...settingsFields,
  steps: z.custom<readonly unknown[]>(Array.isArray, mustBe("steps", "list")),
  // Names change no result, so a record whose names cannot be read still replays.
  players: listOf(z.object({ side: z.enum(SIDES), name: z.string(), bot: z.number().optional() }))
    .optional()
    .catch(undefined),
  pickedTeam: z.boolean(mustBe("pickedTeam", "flag")).optional(),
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
  if (format === RECORD_FORMAT) return null;
  return typeof format === "number" && format > RECORD_FORMAT
    ? { kind: "newer-format", values: { format, known: RECORD_FORMAT } }
    : { kind: "wrong-format", values: { given: excerpt(format), known: RECORD_FORMAT } };
}

/** Checks parsed JSON. A record that passes is legal from its first step to its last. */
export function parseRecord(input: unknown): Result<MatchRecord, RecordFault> {
  const wrongFormat = whyNotFormat(input);
  if (wrongFormat) return refuse(wrongFormat);
  const parsed = parse(recordShape, input);
  if (!parsed.ok) return parsed;
  const wrongSettings = whyNotSettings({ ...parsed.value, deck: deckOf({ format: RECORD_FORMAT }) });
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
  const record: MatchRecord = { format: RECORD_FORMAT, ...parsed.value, steps };
  const played = replay(record);
  const fault = played.ok ? malformed : played;
  return fault ? { ...fault, legalPart: cut(record, fault.step ?? 0) } : accept(record);
}

/** JSON starts with an ASCII character, so a zero in the first two bytes gives UTF-16 away even with no BOM. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return "utf-8";
}

function countBrackets(json: string): { opened: number; closed: number } {
  const counts = { opened: 0, closed: 0 };
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === "\\");
    else if (character === "{" || character === "[") counts.opened++;
    else if (character === "}" || character === "]") counts.closed++;
  }
  return counts;
}

/** Reads a record file: UTF-8 or UTF-16, with or without a BOM, with any line endings. */
export function readRecord(bytes: Uint8Array): Result<MatchRecord, RecordFault> {
  if (bytes.length > MAX_RECORD_BYTES) {
    return refuse({ kind: "file-too-large", values: { megabytes: MAX_RECORD_BYTES / 1024 / 1024 } });
  }
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (text === "") return refuse({ kind: "file-empty" });
  if (!text.startsWith("{")) return refuse({ kind: "file-not-object" });
  const { opened, closed } = countBrackets(text);
  if (opened > MOST_CONTAINERS) return refuse({ kind: "file-too-complex", values: { most: MOST_CONTAINERS } });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (opened > closed) return refuse({ kind: "file-cut-short" });
    return refuse({
      kind: "file-not-json",
      values: { detail: error instanceof Error ? error.message : String(error) },
    });
  }
  return parseRecord(json);
}
