import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { tempDir } from "./process.ts";

export const vector = (name) => join(import.meta.dirname, "../vectors", name);
export const WALKTHROUGH = vector("walkthrough.json");
export const walkthrough = JSON.parse(readFileSync(WALKTHROUGH, "utf8"));
export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A folder that lasts as long as the test file, and a way to save text or a record in it. */
export function scratchFiles() {
  const folder = tempDir();
  afterAll(() => rmSync(folder, { recursive: true }));
  function file(name, content) {
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
    return join(folder, name);
  }
  return { folder, file };
}
