import {
  eventsOf,
  fold,
  needsText,
  otherSide,
  TURNS,
  type Die,
  type Ending,
  type MatchRecord,
  type MissionEvent,
  type Moment,
  type Outcome,
  type Position,
  type Side,
} from "@hvt/rules";
import { callsign } from "./cards/worded-faces.ts";
import { worded } from "./cards/worded.ts";
import { changeText } from "./scenario-changes.ts";
import { sideNames, type Names } from "./side-names.ts";
import { namesText } from "./translation/formats.ts";
import { plainText, type Part } from "./translation/section.ts";
import { t } from "./words/log.ts";
import { t as madeUp } from "./words/madeUpNames.ts";

/** One line of the mission log. */
export interface Line {
  /** The index of the step that it tells. */
  readonly step: number;
  readonly by: Side | "mission";
  /** A whole entry, without its full stop. Its names are in `<b>`, its result in `<outcome>`, and its die in `<spoken>`. */
  readonly words: readonly Part[];
  readonly die?: Die;
  readonly result?: { readonly outcome: Outcome; readonly text: string };
}

type Told = Omit<Line, "step">;

function numbered({ name, threshold }: { name: string; threshold: number }) {
  return { name, needs: needsText(threshold) };
}

export function targetName({ deck, target }: Position): string {
  return target ? deck.targets.get(target).surname : t("theTarget");
}

/** Whole sentences, one after another, with no stop after the last. */
function inTurn(sentences: readonly Part[][]): Part[] {
  return sentences.flatMap((parts, index) => (index === 0 ? parts : [t("betweenSentences"), ...parts]));
}

type Rolled = Extract<MissionEvent, { kind: "action-rolled" }>["values"];

function rollWords({ roll, die, outcome, hp }: Rolled, result: string, position: Position): Part[] {
  const { deck } = position;
  const target = targetName(position);
  const values = { operator: callsign(deck, roll.operator), needs: needsText(roll.needs), target, die, result, hp };
  switch (roll.kind) {
    case "deploy":
      return t.rich(roll.pressure ? "roll.pressure" : "roll.deploy", values);
    case "heal":
      return roll.medic === roll.operator
        ? t.rich("roll.selfHeal", values)
        : t.rich("roll.heal", { ...values, medic: callsign(deck, roll.medic) });
    case "attack":
      return t.rich(outcome === "hit" ? "roll.hit" : "roll.attack", values);
    case "recover":
    case "counter":
      return t.rich(`roll.${roll.kind}`, values);
  }
}

/** How the match ended, as a sentence without its full stop. */
export function endingText(position: Position, winner: Side, ending: Ending, names: Names): string {
  const turn = ending === "out-of-turns" ? TURNS : position.turn;
  // A co-op record also names those who had left by then.
  const loser = position.mode === "coop" ? madeUp("side.operators") : names[otherSide(winner)];
  return t(`ending.${ending}`, { target: targetName(position), turn, loser });
}

/** `position` is the one after the event. */
function tellEvent(event: MissionEvent, position: Position, names: Names): Told {
  const deck = worded(position.deck);
  const { hvt } = names;
  switch (event.kind) {
    case "scenario-drawn": {
      const { name, changes = [] } = deck.scenarios.get(event.values.scenario);
      const changed = changes.map((each) => [changeText(position.deck, each)]);
      return { by: "mission", words: inTurn([t.rich("scenario", { name }), ...changed]) };
    }
    case "team-formed": {
      const team = event.values.operators.map((id) => callsign(deck, id));
      return { by: "operators", words: t.rich("team", { names: namesText(team) }) };
    }
    case "shortlist-dealt": {
      const targets = event.values.targets.map((id) => deck.targets.get(id).surname);
      return { by: "mission", words: t.rich("shortlist", { names: namesText(targets) }) };
    }
    case "target-picked":
      return { by: "hvt", words: t.rich("target.picked", { hvt, name: deck.targets.get(event.values.target).name }) };
    case "target-drawn":
      return { by: "hvt", words: t.rich("target.drawn", { name: deck.targets.get(event.values.target).name }) };
    case "hand-drawn":
      return { by: "hvt", words: t.rich("hand", { hvt }) };
    case "gauntlet-dealt":
      return { by: "hvt", words: t.rich("gauntlet.dealt") };
    case "gauntlet-arranged":
      return { by: "hvt", words: t.rich("gauntlet.arranged", { hvt }) };
    case "challenge-revealed": {
      const { challenge, number } = event.values;
      return { by: "mission", words: t.rich("challenge", { number, name: deck.challenges.get(challenge).name }) };
    }
    case "variable-picked":
    case "variable-rolled": {
      const { challenge, number } = event.values;
      const variable = numbered(deck.challenges.get(challenge).variables[number]);
      return event.kind === "variable-picked"
        ? { by: "hvt", words: t.rich(`variable.${position.options.variables}`, { ...variable, hvt, number }) }
        : { by: "hvt", die: number, words: t.rich("variable.rolled", { ...variable, die: number }) };
    }
    case "action-rolled": {
      const { roll, die, outcome, hp } = event.values;
      const text = t(`outcome.${outcome}`, { target: targetName(position), hp });
      const by = roll.kind === "counter" ? "hvt" : "operators";
      return { by, die, words: rollWords(event.values, text, position), result: { outcome, text } };
    }
    case "counterattack-set": {
      const { target, profile, die } = event.values;
      const attack = numbered(deck.targets.get(target).attacks[profile]);
      return { by: "hvt", die, words: t.rich("counterattack", { ...attack, die }) };
    }
    case "shot-aimed":
      return { by: "hvt", words: t.rich("aim", { hvt, name: callsign(deck, event.values.operator) }) };
    case "turn-began":
      return { by: "mission", words: t.rich("turn", { turn: event.values.turn, turns: TURNS }) };
    case "match-ended": {
      const { winner, ending } = event.values;
      return { by: winner, words: inTurn([[endingText(position, winner, ending, names)], t.rich(`won.${winner}`)]) };
    }
    case "called-off":
      return { by: "mission", words: t.rich("calledOff", { name: names[event.values.absent] }) };
  }
}

/** Who acts for each side at this step. The HVT player of a gauntlet's run did not choose its set-up. */
export function sideNamesAt(record: MatchRecord, step: number): Names {
  const names = sideNames(record);
  return step < (record.carried ?? 0) && !record.firstLeg ? { ...names, hvt: t("builder") } : names;
}

/** The mission in words. A caller that already has the record's fold can pass its `moments`. */
export function tell(record: MatchRecord, moments: readonly Moment[] = fold(record).moments): Line[] {
  function namesAt(step: number): Names {
    const names = sideNamesAt(record, step);
    return record.delegated?.includes(step) ? { ...names, hvt: t("bot", { name: names.hvt }) } : names;
  }
  return moments.flatMap((moment, step) =>
    eventsOf(record, moment).map((event) => ({ step, ...tellEvent(event, moment.after, namesAt(step)) })),
  );
}

/** Closes a sentence that stands elsewhere without its full stop, such as a heading or a line of the log. */
export function withFullStop(line: string): string {
  return t("said", { line });
}

export function lineText({ words }: Line): string {
  return withFullStop(plainText(words));
}
