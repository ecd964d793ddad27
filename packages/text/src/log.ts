import {
  callsign,
  eventsOf,
  fold,
  needsText,
  otherSide,
  TURNS,
  type ActionRoll,
  type Die,
  type Ending,
  type MatchRecord,
  type MissionEvent,
  type Moment,
  type Outcome,
  type Position,
  type Side,
} from "@hvt/rules";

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

function withNumber({ name, threshold }: { name: string; threshold: number }): Words[] {
  return [named(name), `, ${needsText(threshold)}`];
}

export function sideNames({ players = [] }: MatchRecord): Names {
  const on = (side: Side) => players.flatMap((player) => (player.side === side ? player.name : [])).join(", ");
  return { operators: on("operators") || "The team", hvt: on("hvt") || "The HVT" };
}

export function targetName({ deck, target }: Position): string {
  return target ? deck.targets.get(target).surname : "The target";
}

function rollWords(roll: ActionRoll, position: Position): Words[] {
  const { deck } = position;
  const operator = named(callsign(deck, roll.operator));
  const needs = needsText(roll.needs);
  switch (roll.kind) {
    case "deploy":
      return [operator, ` deploys${roll.pressure ? " under Pressure" : ""}, needs ${needs}`];
    case "heal":
      return roll.medic === roll.operator
        ? [operator, ` self-treats, needs ${needs}`]
        : [named(callsign(deck, roll.medic)), " treats ", operator, `, needs ${needs}`];
    case "attack":
      return [operator, ` attacks, needs ${needs}`];
    case "recover":
      return [operator, ` tries to recover, needs ${needs}`];
    case "counter":
      return [named(targetName(position)), " fires at ", operator, `, needs ${needs}`];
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

/** `position` is the one after the event. */
function tellEvent(event: MissionEvent, position: Position, names: Names): Told {
  const { deck } = position;
  const hvt = named(names.hvt);
  switch (event.kind) {
    case "scenario-drawn":
      return { by: "mission", words: ["Mission: ", named(deck.scenarios.get(event.values.scenario).name)] };
    case "team-formed":
      return {
        by: "operators",
        words: ["Team: ", named(event.values.operators.map((id) => callsign(deck, id)).join(", "))],
      };
    case "target-picked":
      return { by: "hvt", words: [hvt, " picks ", named(deck.targets.get(event.values.target).name)] };
    case "target-drawn":
      return { by: "hvt", words: ["Target: ", named(deck.targets.get(event.values.target).name)] };
    case "hand-drawn":
      return { by: "hvt", words: [hvt, " draws eight challenges"] };
    case "gauntlet-dealt":
      return { by: "hvt", words: ["Five challenges are laid face down"] };
    case "gauntlet-arranged":
      return { by: "hvt", words: [hvt, " locks in the gauntlet"] };
    case "challenge-revealed": {
      const { challenge, number } = event.values;
      return { by: "mission", words: [`Challenge ${number}: `, named(deck.challenges.get(challenge).name)] };
    }
    case "variable-picked":
    case "variable-rolled": {
      const { challenge, number } = event.values;
      const words = withNumber(deck.challenges.get(challenge).variables[number]);
      return event.kind === "variable-picked"
        ? { by: "hvt", words: [hvt, " picks ", ...words] }
        : { by: "hvt", die: number, words: ["Variable: ", ...words] };
    }
    case "action-rolled": {
      const { roll, die, outcome, hp } = event.values;
      const text = outcome === "hit" ? `Hit, ${targetName(position)} at ${hp} HP` : OUTCOME_TEXT[outcome];
      const by = roll.kind === "counter" ? "hvt" : "operators";
      return { by, die, words: rollWords(roll, position), result: { outcome, text } };
    }
    case "counterattack-set": {
      const { target, profile, die } = event.values;
      return {
        by: "hvt",
        die,
        words: ["Counterattack set: ", ...withNumber(deck.targets.get(target).attacks[profile])],
      };
    }
    case "turn-began":
      return { by: "mission", words: [named(`Turn ${event.values.turn} of ${TURNS}`)] };
    case "match-ended": {
      const { winner, ending } = event.values;
      const verdict = winner === "operators" ? "The operators win" : "The HVT wins";
      return { by: winner, words: [`${endingText(position, winner, ending, names)}. `, named(verdict)] };
    }
    case "called-off":
      return { by: "mission", words: [`${names[event.values.absent]} was away. `, named("The match was called off")] };
  }
}

/** The mission in words. A caller that already has the record's fold can pass its `moments`. */
export function tell(record: MatchRecord, moments: readonly Moment[] = fold(record).moments): Line[] {
  const names = sideNames(record);
  return moments.flatMap((moment, step) =>
    eventsOf(record, moment).map((event) => ({ step, ...tellEvent(event, moment.after, names) })),
  );
}

export function lineText({ words, die, result }: Line): string {
  const sentence = words.map((part) => (typeof part === "string" ? part : part.name)).join("");
  if (result) return `${sentence}, rolls ${String(die)}: ${result.text}.`;
  return die ? `${sentence} (rolled ${die}).` : `${sentence}.`;
}
