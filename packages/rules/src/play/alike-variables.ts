import { orThrow } from "../result.ts";
import { GAUNTLET_LENGTH } from "../settings.ts";
import { apply } from "./apply.ts";
import { choicesOf } from "./choices.ts";
import { unspent } from "./gauntlet.ts";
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

/** Whether a variable is to be picked, and the pick changes no roll that this team could make, now or later. */
export function variablesPlayAlike(position: Position): boolean {
  if (position.phase.kind !== "variable" || currentChallenge(position) === null) return false;
  if (position.options.variables === "once" && position.cleared < GAUNTLET_LENGTH - 1) return false;
  const rolls = unspent(position.spent).map((number) =>
    deploymentsAhead(orThrow(apply(position, { type: "variable", number }))),
  );
  return new Set(rolls.map((faces) => JSON.stringify(faces))).size === 1;
}
