import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fixture } from "./stage.ts";

/** Each command line to pin, by name. File names are those in fixtures/records. */
export function commandLines() {
  const all = readdirSync(fixture("records")).sort();
  const reviewed = ["duel-medium-standard.json", "duel-hard-tactical.json", "solo-hard-standard.json"];
  return {
    "replay --json": ["replay", "--json", ...all],
    replay: ["replay", ...reviewed, "coop-easy-tactical.json", "resigned.json", "unfinished.json"],
    "verify --json": ["verify", "--json", ...all],
    "odds --json": ["odds", "--json", "unfinished.json", "redacted.json", ...reviewed],
    odds: ["odds", "unfinished.json"],
    "review --json": ["review", "--json", ...reviewed],
    "balance --json": ["balance", "--json", "--deals", "2", "--seed", "7"],
  };
}

export function runCommand(checkout, args) {
  const { status, stdout } = spawnSync(process.execPath, [join(checkout, "bin/hvt.js"), ...args], {
    cwd: fixture("records"),
    encoding: "utf8",
  });
  const lines = stdout.trimEnd().split("\n");
  return { status, lines: args.includes("--json") ? lines.map((line) => JSON.parse(line)) : lines };
}
