import { CHALLENGES } from "./cards/challenges.ts";
import { SCENARIOS } from "./cards/scenarios.ts";
import { TARGETS } from "./cards/targets.ts";
import { needsText, type Die } from "./die.ts";
import { callsign } from "./member.ts";
import { currentChallenge, type Ending, type Position } from "./position.ts";
import { fold, type Moment } from "./replay.ts";
import type { ActionRoll, Outcome } from "./roll.ts";
import { otherSide, TURNS, type Side } from "./settings.ts";
import type { MatchRecord } from "./step.ts";

/** A run of words. A name is set apart so that a page can stress it. */
export type Words = string | { readonly name: string };

/** One line of the mission log. */
export interface Line {
  /** The index of the step that it tells. */
  readonly step: number;
  readonly by: Side | "mission";
  readonly words: readonly Words[];
  readonly die?: Die;
  readonly result?: { readonly outcome: Outcome; readonly text: string };
}

type Told = Omit<Line, "step">;
type Names = Readonly<Record<Side, string>>;

const OUTCOME_TEXT: Record<Outcome, string> = {
  kia: "KIA",
  wound: "Wounded",
  clear: "Clear",
  crit: "Critical success",
  fail: "Failed",
  heal: "Healed",
  recover: "Active again",
  miss: "Miss",
  hit: "Hit",
};

const named = (name: string): Words => ({ name });

export function sideNames({ players = [] }: MatchRecord): Names {
  const on = (side: Side) => players.flatMap((player) => (player.side === side ? player.name : [])).join(", ");
  return { operators: on("operators") || "The team", hvt: on("hvt") || "The HVT" };
}

export function targetName({ target }: Position): string {
  return target ? TARGETS[target].surname : "The target";
}

function rollWords(roll: ActionRoll, position: Position): Words[] {
  const operator = named(callsign(roll.operator));
  const needs = needsText(roll.needs);
  switch (roll.kind) {
    case "deploy":
      return [operator, ` deploys${roll.pressure ? " under Pressure" : ""}, needs ${needs}`];
    case "heal":
      return roll.medic === roll.operator
        ? [operator, ` self-treats, needs ${needs}`]
        : [named(callsign(roll.medic)), " treats ", operator, `, needs ${needs}`];
    case "attack":
      return [operator, ` attacks, needs ${needs}`];
    case "recover":
      return [operator, ` tries to recover, needs ${needs}`];
    case "counter":
      return [named(targetName(position)), " fires at ", operator, `, needs ${needs}`];
  }
}

function tellRoll({ before, after }: Moment, die: Die): Told[] {
  if (before.phase.kind !== "roll" || !before.target) return [];
  const { roll } = before.phase;
  if (roll.kind === "profile") {
    const { name, threshold } = TARGETS[before.target].attacks[roll.faces[die]];
    return [{ by: "hvt", die, words: ["Counterattack set: ", named(name), `, ${needsText(threshold)}`] }];
  }
  const outcome = roll.faces[die];
  const text = outcome === "hit" ? `Hit, ${targetName(after)} at ${after.hp} HP` : OUTCOME_TEXT[outcome];
  const by = roll.kind === "counter" ? "hvt" : "operators";
  return [{ by, die, words: rollWords(roll, before), result: { outcome, text } }];
}

function tellStep(moment: Moment, names: Names): Told[] {
  const { step, before } = moment;
  const duel = before.mode === "duel";
  const hvt = named(names.hvt);
  switch (step.type) {
    case "scenario":
      return [{ by: "mission", words: ["Mission: ", named(SCENARIOS[step.card].name)] }];
    case "team":
      return [{ by: "operators", words: ["Team: ", named(step.cards.map(callsign).join(", "))] }];
    case "target":
      return [{ by: "hvt", words: [...(duel ? [hvt, " picks "] : ["Target: "]), named(TARGETS[step.card].name)] }];
    case "draw":
      return [{ by: "hvt", words: duel ? [hvt, " draws eight challenges"] : ["Five challenges are laid face down"] }];
    case "arrange":
      return [{ by: "hvt", words: [hvt, " locks in the gauntlet"] }];
    case "variable": {
      const challenge = currentChallenge(before);
      if (!challenge) return [];
      const { name, threshold } = CHALLENGES[challenge].variables[step.number];
      const words = [named(name), `, ${needsText(threshold)}`];
      return [
        duel
          ? { by: "hvt", words: [hvt, " picks ", ...words] }
          : { by: "hvt", die: step.number, words: ["Variable: ", ...words] },
      ];
    }
    case "roll":
      return tellRoll(moment, step.die);
    default:
      return [];
  }
}

/** How the match ended, as a sentence without its full stop. */
export function endingText(position: Position, winner: Side, ending: Ending, names: Names): string {
  const loser = names[otherSide(winner)];
  const texts: Record<Ending, string> = {
    "target-down": `${targetName(position)} goes down in turn ${position.turn}`,
    "team-lost": "No operator is left alive",
    "out-of-turns": `${targetName(position)} is still standing after turn ${TURNS}`,
    resign: `${loser} resigned`,
    timeout: `${loser} ran out of time`,
  };
  return texts[ending];
}

/** What a step opens: the next challenge, the next turn, or the result. */
function tellSequel({ before, after }: Moment, names: Names): Told[] {
  const { phase } = after;
  if (phase.kind === "over") {
    const verdict = phase.winner === "operators" ? "The operators win" : "The HVT wins";
    return [{ by: phase.winner, words: [`${endingText(after, phase.winner, phase.ending, names)}. `, named(verdict)] }];
  }
  const challenge = phase.kind === "variable" && currentChallenge(after);
  if (challenge)
    return [{ by: "mission", words: [`Challenge ${after.cleared + 1}: `, named(CHALLENGES[challenge].name)] }];
  if (after.turn > before.turn) return [{ by: "mission", words: [named(`Turn ${after.turn} of ${TURNS}`)] }];
  return [];
}

/** The mission in words. While it runs, no line names a card that is face down, whoever's view this is. */
export function tell(record: MatchRecord): Line[] {
  const names = sideNames(record);
  return fold(record).moments.flatMap((moment, step) =>
    [...tellStep(moment, names), ...tellSequel(moment, names)].map((told) => ({ step, ...told })),
  );
}

export function lineText({ words, die, result }: Line): string {
  const sentence = words.map((part) => (typeof part === "string" ? part : part.name)).join("");
  if (result) return `${sentence}, rolls ${String(die)}: ${result.text}.`;
  return die ? `${sentence} (rolled ${die}).` : `${sentence}.`;
}
