import { access, constants, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { MatchRecord } from "@hvt/rules";
import type { Pair } from "./play-series.ts";

const FOLDER_FAULTS: Record<string, string> = {
  EEXIST: "That is a file, not a folder.",
  ENOTDIR: "Part of that path is a file, not a folder.",
  EACCES: "You are not allowed to write there.",
};

/** Before play, so that a long run does not end with nowhere to save. */
export async function prepareFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`The lost series cannot be saved in "${folder}". ${FOLDER_FAULTS[code] ?? message}`, {
      cause: error,
    });
  }
}

export async function saveSeries(folder: string, seed: number, number: number, legs: Pair<MatchRecord>): Promise<void> {
  const name = `seed-${seed}-series-${String(number).padStart(3, "0")}`;
  for (const [index, leg] of legs.entries())
    await writeFile(join(folder, `${name}-leg-${index + 1}.json`), `${JSON.stringify(leg)}\n`);
}
