import {
  actorOf,
  callsign,
  choicesOf,
  currentChallenge,
  variablesPlayAlike,
  type Phase,
  type Position,
  type Roll,
  type Side,
} from "@hvt/rules";
import { targetName } from "@hvt/text";

/** What the turn bar says. */
export interface Prompt {
  readonly flag: string;
  readonly text: string;
  /** For a phone, where it differs. */
  readonly short?: string;
  readonly more?: string;
}

function challengeName(position: Position): string {
  const challenge = currentChallenge(position);
  return challenge ? position.deck.challenges.get(challenge).name : "the challenge";
}

export function yourPrompt(position: Position): Prompt {
  const flag = "Your turn";
  const can = (type: string) => choicesOf(position, "operators").some((step) => step.type === type);
  switch (position.phase.kind) {
    case "target":
      return {
        flag,
        text: "Pick the target",
        more: "Each row shows what this team needs to hit that target. Higher is safer.",
      };
    case "arrange":
      return { flag: "Your draft", text: "Build the gauntlet" };
    case "variable":
      if (variablesPlayAlike(position))
        return {
          flag,
          text: "Every variable is the same for this team",
          short: "All the same for this team",
          more: "Your pick changes no roll.",
        };
      return {
        flag,
        text: `Pick the variable for ${challengeName(position)}`,
        short: "Pick a variable",
        more: "Higher numbers are worse for them.",
      };
    case "deploy":
      return {
        flag,
        text: `Send one operator against ${challengeName(position)}`,
        short: "Send one operator",
        more: can("heal") ? "You may try a heal first." : "",
      };
    case "aim":
      return {
        flag,
        text: "Aim the counterattack",
        short: "Aim your shot",
        more: "A hit on a Wounded operator kills.",
      };
    default:
      return {
        flag,
        text: can("recover") ? "Attack or recover" : "Attack the target",
        more: `Each operator acts once, in any order. Then ${targetName(position)} fires.`,
      };
  }
}

function rollText(position: Position, roll: Roll): string {
  if (roll.kind === "profile") return `One die sets ${targetName(position)}’s counterattack`;
  const name = callsign(position.deck, roll.operator);
  const texts = {
    deploy: `${name} faces ${challengeName(position)}`,
    heal: `Healing ${name}`,
    attack: `${name} attacks`,
    recover: `${name} tries to recover`,
    counter: `${targetName(position)} fires at ${name}`,
  };
  return texts[roll.kind];
}

export function pendingText(position: Position): string {
  switch (position.phase.kind) {
    case "target":
      return "Picking the target";
    case "arrange":
      return "Building the gauntlet";
    case "variable":
      return "Picking the variable";
    case "deploy":
      return "Sending an operator";
    case "attack":
      return "Choosing who acts";
    case "aim":
      return "Aiming the counterattack";
    default:
      return "Dealing";
  }
}

export function waitingPrompt(position: Position, names: Readonly<Record<Side, string>>, settled: boolean): Prompt {
  const { phase } = position;
  if (phase.kind === "over") return { flag: "Mission over", text: "" };
  if (phase.kind === "roll") return { flag: "Rolling", text: rollText(position, phase.roll) };
  const actor = actorOf(position);
  if (!settled) return { flag: "Rolled", text: "" };
  const short = pendingText(position);
  const subjects: Partial<Record<Phase["kind"], string>> = {
    variable: ` for ${challengeName(position)}`,
    deploy: ` against ${challengeName(position)}`,
  };
  const pending = { text: short + (subjects[phase.kind] ?? ""), short };
  if (position.mode === "coop" && actor === "operators") return { flag: "The team is choosing", ...pending };
  return {
    flag: actor === "chance" || actor === null ? "Chance" : `${names[actor]} is choosing`,
    ...pending,
  };
}
