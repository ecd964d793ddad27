import { FACES } from "../die.ts";
import { orThrow } from "../result.ts";
import { apply } from "./apply.ts";
import { choicesOf } from "./choices.ts";
import { currentChallenge, type Position } from "./position.ts";
import type { Roll } from "./roll.ts";

/** The faces of every deployment that could be rolled from here, straight away or after heals that work. */
function deploymentsAhead(position: Position): Roll["faces"][] {
  return choicesOf(position, "operators").flatMap((step) => {
    const rolling = orThrow(apply(position, step));
    if (step.type === "heal") return deploymentsAhead(orThrow(apply(rolling, { type: "roll", die: 6 })));
    return rolling.phase.kind === "roll" ? [rolling.phase.roll.faces] : [];
  });
}

/** Whether a variable is to be picked, and none of the six would change a roll that this team could make. */
export function variablesPlayAlike(position: Position): boolean {
  if (position.phase.kind !== "variable" || currentChallenge(position) === null) return false;
  const rolls = FACES.map((number) => deploymentsAhead(orThrow(apply(position, { type: "variable", number }))));
  return new Set(rolls.map((faces) => JSON.stringify(faces))).size === 1;
}
