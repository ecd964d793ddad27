import { fold } from "@hvt/rules";
import { puzzleAt, readPuzzleCode } from "@hvt/solver/puzzles";
import { PUZZLES } from "@hvt/solver/testing";
import { expect, test } from "vitest";
import { explain } from "./words.ts";

const BORNE_OUT_BY = {
  "spare-attacker": /spares .+ for the confrontation/,
  "spare-medic": /a Medic who can still heal/,
  "gamble-on-six": /A 6 makes .+ Active again, and takes their attack from \d\+? to \d\+/,
  "deploy-early": /has yet to deploy/,
  "hold-heal": /keeps the heal for the/,
  "deny-heal": /who rolls a 6 is Active again/,
  "wound-attacker": /A wound takes .+ attack from \d\+ to \d\+?\. .+ is Wounded already/,
  "leave-specialist": /improvises and hits more often/,
};

test.each(Object.entries(PUZZLES))("a %s puzzle comes with the fact of its table that bears it out", (kind, code) => {
  const view = readPuzzleCode(code);
  const puzzle = puzzleAt(view);
  expect(puzzle.kind).toBe(kind);
  expect(explain(fold(view).position, puzzle).sentences.join(" ")).toMatch(BORNE_OUT_BY[kind]);
});
