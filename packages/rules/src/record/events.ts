import type { ChallengeId, OperatorId, ScenarioId, TargetId } from "../deck/cards.ts";
import type { Die } from "../die.ts";
import { actorOf, currentChallenge, type Ending, type Profile } from "../play/position.ts";
import type { ActionRoll, Outcome } from "../play/roll.ts";
import type { Side } from "../settings.ts";
import type { MatchRecord } from "./record.ts";
import type { Moment } from "./replay.ts";

/** Something that happened in a mission, as plain JSON. The text package words it. */
export type MissionEvent = Readonly<
  | { kind: "scenario-drawn"; values: { scenario: ScenarioId } }
  | { kind: "team-formed"; values: { operators: readonly OperatorId[] } }
  | { kind: "shortlist-dealt"; values: { targets: readonly TargetId[] } }
  | { kind: "target-picked" | "target-drawn"; values: { target: TargetId } }
  | { kind: "hand-drawn" | "gauntlet-dealt" | "gauntlet-arranged" }
  | { kind: "challenge-revealed"; values: { challenge: ChallengeId; number: number } }
  | { kind: "variable-picked" | "variable-rolled"; values: { challenge: ChallengeId; number: Die } }
  | { kind: "action-rolled"; values: { roll: ActionRoll; die: Die; outcome: Outcome; hp: number } }
  | { kind: "counterattack-set"; values: { target: TargetId; profile: Profile; die: Die } }
  | { kind: "shot-aimed"; values: { operator: OperatorId } }
  | { kind: "turn-began"; values: { turn: number } }
  | { kind: "match-ended"; values: { winner: Side; ending: Ending } }
  | { kind: "called-off"; values: { absent: Side } }
>;

function rollEvent({ before: { phase, target }, after }: Moment, die: Die): MissionEvent | null {
  if (phase.kind !== "roll" || !target) return null;
  const { roll } = phase;
  return roll.kind === "profile"
    ? { kind: "counterattack-set", values: { target, profile: roll.faces[die], die } }
    : { kind: "action-rolled", values: { roll, die, outcome: roll.faces[die], hp: after.hp } };
}

function stepEvent(moment: Moment): MissionEvent | null {
  const { step, before } = moment;
  const duel = before.mode === "duel";
  switch (step.type) {
    case "scenario":
      return { kind: "scenario-drawn", values: { scenario: step.card } };
    case "team":
      return { kind: "team-formed", values: { operators: step.cards } };
    case "shortlist":
      return { kind: "shortlist-dealt", values: { targets: step.cards } };
    case "target":
      return { kind: duel ? "target-picked" : "target-drawn", values: { target: step.card } };
    case "draw":
      return { kind: duel ? "hand-drawn" : "gauntlet-dealt" };
    case "arrange":
      return { kind: "gauntlet-arranged" };
    case "variable": {
      const challenge = currentChallenge(before);
      if (!challenge) return null;
      return { kind: duel ? "variable-picked" : "variable-rolled", values: { challenge, number: step.number } };
    }
    case "aim":
      return actorOf(before) === "hvt" ? { kind: "shot-aimed", values: { operator: step.operator } } : null;
    case "roll":
      return rollEvent(moment, step.die);
    default:
      return null;
  }
}

/** What a step opens: the next challenge, the next turn, or the result. */
function sequelEvent({ before, step, after }: Moment, calledOff: boolean): MissionEvent | null {
  const { phase, cleared, turn } = after;
  if (calledOff && step.type === "forfeit") return { kind: "called-off", values: { absent: step.side } };
  if (phase.kind === "over") return { kind: "match-ended", values: { winner: phase.winner, ending: phase.ending } };
  const challenge = phase.kind === "variable" && currentChallenge(after);
  if (challenge) return { kind: "challenge-revealed", values: { challenge, number: cleared + 1 } };
  return turn > before.turn ? { kind: "turn-began", values: { turn } } : null;
}

/** `void` counts only on a record that ends as a called-off match does, and so not on one that is cut short. */
export function isCalledOff(record: MatchRecord): boolean {
  const last = record.steps.at(-1);
  return record.void === true && last?.type === "forfeit" && last.reason === "timeout";
}

/** What one step of this record brought about. No event names a card that is face down, whoever's view it is. */
export function eventsOf(record: MatchRecord, moment: Moment): MissionEvent[] {
  return [stepEvent(moment), sequelEvent(moment, isCalledOff(record))].filter((event) => event !== null);
}
