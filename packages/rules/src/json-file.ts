import { accept, refuse, type Result } from "./result.ts";

/** The largest deck has under 4,000 lists and objects. `JSON.parse` would spend 50 MB on a megabyte of empty ones. */
const MOST_CONTAINERS = 10_000;

/** A file of ours starts with an ASCII character, so a zero in the first two bytes gives UTF-16 away even with no BOM. */
export function encodingOf([first, second]: Uint8Array): string {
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

/** Reads a file that holds one JSON object: UTF-8 or UTF-16, with or without a BOM. */
export function readJson(bytes: Uint8Array): Result<unknown> {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (text === "") return refuse({ kind: "file-empty" });
  if (!text.startsWith("{")) return refuse({ kind: "file-not-object" });
  const { opened, closed } = countBrackets(text);
  if (opened > MOST_CONTAINERS) return refuse({ kind: "file-too-complex", values: { most: MOST_CONTAINERS } });
  try {
    return accept<unknown>(JSON.parse(text));
  } catch (error) {
    if (opened > closed) return refuse({ kind: "file-cut-short" });
    return refuse({
      kind: "file-not-json",
      values: { detail: error instanceof Error ? error.message : String(error) },
    });
  }
}
