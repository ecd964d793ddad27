import type { CardTable, VariableTable } from "./card-tables.ts";
import type { Play } from "./induction.ts";
import type { Sheet } from "./sheets.ts";
import type { Squad } from "./squad.ts";
import { HEALTHS } from "./team-state.ts";

const ROUNDING = 1e-14;

/** Whoever deploys, the one variable leaves them active no more often than the other, and kills them no less often. */
function isAsHarsh({ faces: one }: VariableTable, { faces: other }: VariableTable): boolean {
  for (let active = 0, kia = HEALTHS.length - 1; kia < one.length; active += HEALTHS.length, kia += HEALTHS.length) {
    if ((one[active] ?? 0) > (other[active] ?? 0) || (one[kia] ?? 0) < (other[kia] ?? 0)) return false;
  }
  return true;
}

function isNeverLower({ width, cells, lineOf }: Sheet, one: number, other: number): boolean {
  const first = (lineOf[one] ?? 0) * width;
  const second = (lineOf[other] ?? 0) * width;
  for (let column = 0; column < width; column++) {
    if ((cells[first + column] ?? 0) < (cells[second + column] ?? 0) - ROUNDING) return false;
  }
  return true;
}

/** The rules do not promise this: a casualty changes who may deploy next, which can help the team. */
function harmNeverHelps(squad: Squad, slot: number, next: Sheet): boolean {
  const { program, starts } = squad.stage(slot);
  const reachable = squad.reachable(slot + 1);
  for (const start of starts) {
    for (let at = start + 1, end = at + 4 * (program[start] ?? 0); at < end; at += 4) {
      for (let health = 0, healthier = -1; health < HEALTHS.length; health++) {
        const exit = program[at + 1 + health] ?? 0;
        if (!reachable[exit]) continue;
        if (healthier >= 0 && !isNeverLower(next, healthier, exit)) return false;
        healthier = exit;
      }
    }
  }
  return true;
}

/** Each card's plays. If the HVT player may pick any variable, and harm never helps the team, only the harshest count. */
export function playsWorthSolving(squad: Squad, slot: number, cards: readonly CardTable[], next: Sheet) {
  const all = cards.map((card) => squad.plays(slot, card));
  if (!squad.picksFreely) return all;
  const isOutdone = (play: Play, plays: readonly Play[]) =>
    plays.some((other) => other !== play && isAsHarsh(other.variable, play.variable));
  const harshest = all.map((plays) => plays.filter((play) => !isOutdone(play, plays)));
  return harshest.flat().length < all.flat().length && harmNeverHelps(squad, slot, next) ? harshest : all;
}
