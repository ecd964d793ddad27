import { z } from "zod";
import { cut, replay, stepFault, type RecordFault } from "./replay.ts";
import { accept, refuse, type Result } from "./result.ts";
import { SIDES, whyNotSettings } from "./settings.ts";
import { mustBe, parse, quote, settingsFields, stepShape } from "./shapes.ts";
import { RECORD_FORMAT, type MatchRecord, type Step } from "./step.ts";

/** The longest possible match is a few kilobytes, however it is indented or encoded. */
export const MAX_RECORD_BYTES = 1024 * 1024;

function hex(field: string, pattern: RegExp) {
  const error = mustBe(`proof.${field}`, field === "seeds" ? "lower-case hex" : "64 lower-case hex digits");
  return z.string(error).regex(pattern, error);
}

const recordShape = z.object({
  ...settingsFields,
  steps: z.array(z.unknown(), mustBe("steps", "a list")),
  // Names change no result, so a record whose names cannot be read still replays.
  players: z
    .array(z.object({ side: z.enum(SIDES), name: z.string(), bot: z.number().optional() }))
    .optional()
    .catch(undefined),
  pickedTeam: z.boolean(mustBe("pickedTeam", "true or false")).optional(),
  proof: z
    .object(
      {
        commitment: hex("commitment", /^[0-9a-f]{64}$/),
        secret: hex("secret", /^[0-9a-f]{64}$/),
        seeds: z.array(hex("seeds", /^[0-9a-f]*$/), mustBe("seeds", "a list")),
      },
      mustBe("proof", "an object"),
    )
    .optional(),
});

function whyNotFormat(input: unknown): string | null {
  if (typeof input !== "object" || input === null || !("format" in input)) {
    return 'This is not a match record: it has no "format".';
  }
  const { format } = input;
  if (format === RECORD_FORMAT) return null;
  return typeof format === "number" && format > RECORD_FORMAT
    ? `This record is in format ${format}, which is newer than the format ${RECORD_FORMAT} that this version reads. Update HVT to open it.`
    : `"format" must be the number ${RECORD_FORMAT}, not ${quote(format)}.`;
}

/** Checks parsed JSON. A record that passes is legal from its first step to its last. */
export function parseRecord(input: unknown): Result<MatchRecord, RecordFault> {
  const wrongFormat = whyNotFormat(input);
  if (wrongFormat) return refuse(wrongFormat);
  const parsed = parse(recordShape, input);
  if (!parsed.ok) return parsed;
  const wrongSettings = whyNotSettings(parsed.value);
  if (wrongSettings) return refuse(wrongSettings);

  const steps: Step[] = [];
  let malformed: RecordFault | undefined;
  for (const raw of parsed.value.steps) {
    const step = parse(stepShape, raw);
    if (!step.ok) {
      malformed = stepFault(steps.length, step.error);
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

function isCutShort(json: string): boolean {
  const outsideStrings = json.replace(/"(?:[^"\\]|\\.)*(?:"|\\?$)/gs, "");
  const count = (brackets: RegExp) => outsideStrings.match(brackets)?.length ?? 0;
  return count(/[{[]/g) > count(/[}\]]/g);
}

/** Reads a record file: UTF-8 or UTF-16, with or without a BOM, with any line endings. */
export function readRecord(bytes: Uint8Array): Result<MatchRecord, RecordFault> {
  if (bytes.length > MAX_RECORD_BYTES) {
    return refuse(`The file is too large to be a match record: the limit is ${MAX_RECORD_BYTES / 1024 / 1024} MB.`);
  }
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (text === "") return refuse("The file is empty.");
  if (!text.startsWith("{")) return refuse("The file is not a match record: it does not hold a JSON object.");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (isCutShort(text)) return refuse("The file is cut short: its JSON stops before the end.");
    return refuse(`The file is not valid JSON: ${error instanceof Error ? error.message : String(error)}.`);
  }
  return parseRecord(json);
}
