import {
  excerpt,
  LIST_EXCERPT,
  OBJECT_EXCERPT,
  type Excerpt,
  type MessageKind,
  type Phase,
  type RuleReason,
  type Wanted,
} from "@hvt/rules";
import { DIFFICULTY_NAMES } from "./names.ts";
import { word, type Wording } from "./wording.ts";

const AWAITED: Record<Exclude<Phase["kind"], "over">, string> = {
  scenario: "the scenario",
  team: "the team",
  target: "the target",
  draw: "the draw of the challenges",
  arrange: "the gauntlet to be arranged",
  variable: "the challenge's variable",
  deploy: "an operator to deploy",
  attack: "an operator to attack or recover",
  aim: "the counterattack to be aimed",
  roll: "a roll of the die",
};

const WANTED: Record<Extract<Wanted, string>, string> = {
  text: "text",
  flag: "true or false",
  list: "a list",
  object: "an object",
  "card-ids": "a list of card ids",
  "operator-ids": "a list of operator ids",
  "lower-hex": "lower-case hex",
  "lower-hex-64": "64 lower-case hex digits",
  "step-count": "the number of steps in the record",
  "next-page": 'the "next" of an earlier page',
};

const MESSAGES: Record<MessageKind, string> = { move: "A move", suggestion: "A suggestion", other: "This message" };

function wantedText(wanted: Wanted): string {
  if (typeof wanted === "string") return WANTED[wanted];
  if ("oneOf" in wanted) return `one of ${wanted.oneOf.join(", ")}`;
  if ("whole" in wanted) return `a whole number from ${wanted.whole.join(" to ")}`;
  if ("seconds" in wanted) return `a whole number of seconds from ${wanted.seconds.join(" to ")}`;
  const [least, most] = wanted.hexDigits;
  if (least === most) return `${most} hex digits`;
  return `${least === 1 ? "up" : least} to ${most} hex digits`;
}

function givenText(given: Excerpt): string {
  if (given === LIST_EXCERPT) return WANTED.list;
  return given === OBJECT_EXCERPT ? WANTED.object : given;
}

/** Someone's input, short and escaped, for use in a sentence. */
export function quote(input: unknown): string {
  return givenText(excerpt(input));
}

export const RULE_REFUSALS: Wording<RuleReason> = {
  "invalid-input": "That is not valid.",
  "body-not-object": "The body must be a JSON object, sent as application/json.",
  "step-not-object": 'A step must be an object with a "type".',
  "missing-field": ({ field, wanted }) => `"${field}" is missing: it must be ${wantedText(wanted)}.`,
  "wrong-field": ({ field, wanted, given }) => `"${field}" must be ${wantedText(wanted)}, not ${givenText(given)}.`,
  "message-not-object": ({ message, fields }) =>
    `${MESSAGES[message]} must be an object with ${fields.map(quote).join(" and ")}.`,
  "wrong-chat-message": ({ phrases }) =>
    `A chat message must have a "text", or a "phrase" that is one of ${phrases.join(", ")}.`,
  "missing-card": ({ card }) => `The ${card} card is missing.`,
  "unknown-card": ({ card, given }) => `There is no ${card} card ${givenText(given)}.`,
  "unknown-step": ({ given }) => `There is no step of type ${givenText(given)}.`,
  "unknown-option": ({ given, options }) => `There is no option ${given}. The options are ${options.join(", ")}.`,

  "match-over": "The match is over.",
  "no-hvt-player": "Only a duel has an HVT player who could forfeit.",
  "no-challenge": "No challenge is ready to be faced.",
  "no-target": "There is no target yet.",
  "no-confrontation": "The confrontation has not begun.",
  "empty-slot": "Every slot of the gauntlet needs a card.",
  "out-of-order": ({ step, awaited }) => `"${step}" cannot come now: the match is waiting for ${AWAITED[awaited]}.`,
  "challenge-unnamed": ({ number }) => `Challenge ${number} is face up by now, but the record does not name it.`,
  "no-coop": ({ difficulty }) => `There is no co-op on ${DIFFICULTY_NAMES[difficulty]}: it has only one operator.`,
  "team-size": ({ difficulty, wanted, given }) =>
    `${DIFFICULTY_NAMES[difficulty]} takes a team of ${wanted}, not ${given}.`,
  "draw-size": ({ wanted, given }) => `The draw takes ${wanted} challenges, not ${given}.`,
  "gauntlet-size": ({ wanted, given }) => `The gauntlet takes ${wanted} challenges, not ${given}.`,
  "not-in-roster": ({ name, roster }) => `${name} is not in the ${roster} roster.`,
  "not-in-team": ({ name }) => `${name} is not in this team.`,
  "operator-twice": ({ name }) => `${name} is in the team twice.`,
  "challenge-twice": ({ name }) => `${name} is there twice.`,
  "not-in-hand": ({ name }) => `${name} is not in the hand.`,
  "others-must-deploy": ({ operators }) =>
    `${operators.map(({ name }) => name).join(" and ")} must still deploy once, and there is no challenge to spare.`,
  "operator-kia": ({ name }) => `${name} is KIA.`,
  "already-acted": ({ name }) => `${name} has already acted this turn.`,
  "not-wounded": ({ name }) => `${name} is not Wounded.`,
  "already-kia": ({ name }) => `${name} is already KIA.`,
  "wounded-last-resort": ({ name }) => `${name} is Wounded, and deploys only when nobody is Active.`,
  "not-a-medic": ({ name }) => `${name} is not a Medic.`,
  "no-heals-left": ({ name }) => `${name} has no heals left.`,
  "already-healed": ({ name }) => `${name} has already tried a heal on this challenge.`,

  "file-empty": "The file is empty.",
  "file-not-object":
    'The file is not a match record: it does not hold a JSON object. Nothing may come before the opening "{".',
  "file-cut-short": "The file is cut short: its JSON stops before the end.",
  "file-too-large": ({ megabytes }) => `The file is too large to be a match record: the limit is ${megabytes} MB.`,
  "file-too-complex": ({ most }) => `The file is not a match record: it holds more than ${most} lists and objects.`,
  "file-not-json": ({ detail }) => `The file is not valid JSON: ${detail}.`,
  "no-format": 'This is not a match record: it has no "format".',
  "newer-format": ({ format, known }) =>
    `This record is in format ${format}, which is newer than the format ${known} that this version reads. Update HVT to open it.`,
  "wrong-format": ({ given, known }) => `"format" must be the number ${known}, not ${givenText(given)}.`,
  "illegal-step": ({ step, reason }) => `Step ${step} is illegal. ${word<RuleReason>(RULE_REFUSALS, reason)}`,

  "no-proof": "The dice cannot be checked: this record carries no proof. Only a finished match from a server has one.",
  "proof-unfinished": "The dice cannot be checked: the record stops before the match's end.",
  "wrong-secret": "The secret is not the one that was committed to.",
  "seed-count": "The proof does not have one seed for each player.",
  "bot-seed": "The proof gives a bot a seed, which would let the server steer the dice.",
  "other-commitment": "The commitment is not the one that this browser was shown before the deal.",
  "seed-unused": "The seed that this browser sent was not used.",
  "forged-step": ({ step, type, recorded, fair }) =>
    `Step ${step} (${type}) does not agree with the proof: the record has ${recorded}, and the secret and seeds give ${fair}.`,
};
