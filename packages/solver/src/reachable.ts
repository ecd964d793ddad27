import { byFace } from "@hvt/rules";
import { found } from "./lookup.ts";
import type { Squad } from "./squad.ts";
import type { Stage } from "./stages.ts";
import { HEALTHS } from "./team-state.ts";

/** Marks the next stage's openings that these openings lead to, by the rolls that are `possible`. */
function follow(stage: Stage, from: Uint8Array, possible: Uint8Array, into: Uint8Array): void {
  const { program, starts, openings } = stage;
  const reached = new Uint8Array(starts.length);
  openings.forEach((decision, opening) => from[opening] && (reached[decision] = 1));
  for (let decision = starts.length - 1; decision >= 0; decision--) {
    if (!reached[decision]) continue;
    let at = starts[decision] ?? 0;
    const count = program[at++] ?? 0;
    if (count < 0) reached[program[at++] ?? 0] = 1;
    for (let heal = 0; heal < -count; heal++, at += 3)
      reached[program[at + 1] ?? 0] = reached[program[at + 2] ?? 0] = 1;
    for (let choice = 0; choice < count; choice++, at += 4) {
      for (let health = 0; health < HEALTHS.length; health++) {
        if (possible[(program[at] ?? 0) + health]) into[program[at + 1 + health] ?? 0] = 1;
      }
    }
  }
}

/** Which values of the next stage a match can reach. With the deadly number unspent, for one, nobody has died outright. */
export function reachableAfter(squad: Squad, slot: number): Uint8Array {
  const stage = squad.stage(slot);
  const { tables } = squad.cards;
  const possible = byFace((number) =>
    found(tables[0]).byNumber[number].faces.map((_, end) =>
      Number(tables.some(({ byNumber }) => byNumber[number].faces[end])),
    ),
  );
  const here = squad.reachable(slot);
  const next = new Uint8Array(squad.size(slot + 1));
  for (const { number, from, to } of squad.spentSets.spendings(slot)) {
    follow(stage, here.subarray(from * stage.openings.length), possible[number], next.subarray(to * stage.exits));
  }
  return next;
}
