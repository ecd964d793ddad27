import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MAX_RECORD_BYTES, readRecord, type MatchRecord, type RecordFault, type Result } from "@hvt/rules";
import { refusalText } from "@hvt/text";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "That is a folder, not a file.",
  EACCES: "You are not allowed to read the file.",
};

/** A fault that a command finds for itself, already in words. */
interface Complaint {
  readonly ok: false;
  readonly error: string;
  /** What a program can still be told, beside the error. */
  readonly known?: object;
}

export type Fault = RecordFault | Complaint;

export function complain(error: string, known?: object): Complaint {
  return { ok: false, error, known };
}

export function worded(fault: Fault): { error: string; step?: number } {
  return "error" in fault ? { error: fault.error, ...fault.known } : { error: refusalText(fault), step: fault.step };
}

export async function loadFile<Value>(
  path: string,
  mostBytes: number,
  read: (bytes: Uint8Array) => Result<Value, RecordFault>,
): Promise<Result<Value, Fault>> {
  try {
    // One byte past the limit shows that a file is too large, without reading the rest of it.
    return read(await buffer(createReadStream(path, { end: mostBytes })));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return complain(FILE_FAULTS[code] ?? `The file cannot be read: ${message}.`);
  }
}

export function loadRecord(path: string): Promise<Result<MatchRecord, Fault>> {
  return loadFile(path, MAX_RECORD_BYTES, readRecord);
}

/** What a command has to say of one record, for programs and for people. */
export interface Report {
  readonly json: object;
  readonly lines: readonly string[];
}

/** Names come from the file, and a terminal would obey control characters in them. */
export function printable(line: string): string {
  return line.replace(/[\p{Control}\p{Bidi_Control}]/gu, " ");
}

/** Reports on each file in turn. A bad file is named, the others still run, and the exit code is 1. */
export async function reportOnFiles(
  paths: readonly string[],
  json: boolean,
  report: (record: MatchRecord) => Result<Report, Fault>,
  explain: (fault: RecordFault) => RecordFault = (fault) => fault,
): Promise<void> {
  for (const path of paths) {
    const record = await loadRecord(path);
    const result = record.ok ? report(record.value) : "error" in record ? record : explain(record);
    if (!result.ok) process.exitCode = 1;
    if (json) console.log(JSON.stringify(result.ok ? result.value.json : worded(result)));
    else if (!result.ok) console.error(printable(`${path}: ${worded(result).error}`));
    else
      console.log(
        (paths.length > 1 ? [`${path}:`, ...result.value.lines, ""] : result.value.lines).map(printable).join("\n"),
      );
  }
}
