import type { DeckReason } from "./deck/faults.ts";
import type { Phase } from "./play/position.ts";
import type { Step } from "./play/step.ts";
import type { Difficulty, Options } from "./settings.ts";

/** A card's id, with the name that its deck gives it, so that a reason can be worded without the deck. */
export interface NamedCard {
  readonly id: string;
  readonly name: string;
}

export type CardKind = "operator" | "target" | "challenge" | "scenario";

/** Someone's input, short and escaped, as `excerpt` gives it. */
export type Excerpt = string;

type Range = readonly [least: number, most: number];

/** What a field should have held. */
export type Wanted =
  | "text"
  | "flag"
  | "list"
  | "object"
  | "card-id"
  | "deck-id"
  | "card-ids"
  | "operator-ids"
  | "held-seats"
  | "lower-hex"
  | "lower-hex-64"
  | "step-count"
  | "carried-steps"
  | "step-indexes"
  | "next-page"
  | { readonly oneOf: readonly (string | number | boolean | null)[] }
  | { readonly words: Range }
  | { readonly items: Range }
  | { readonly skills: number }
  | { readonly whole: Range }
  | { readonly seconds: Range }
  | { readonly hexDigits: Range };

export type MessageKind = "move" | "suggestion" | "other";

/** Input that does not have the shape that was asked for. */
export type ShapeReason =
  | { kind: "invalid-input" | "body-not-object" | "step-not-object" }
  | { kind: "missing-field"; values: { field: string; wanted: Wanted } }
  | { kind: "wrong-field"; values: { field: string; wanted: Wanted; given: Excerpt } }
  | { kind: "message-not-object"; values: { message: MessageKind; fields: readonly string[] } }
  | { kind: "wrong-chat-message"; values: { phrases: readonly string[] } }
  | { kind: "missing-card"; values: { card: CardKind } }
  | { kind: "unknown-card"; values: { card: CardKind; given: Excerpt } }
  | { kind: "unknown-step"; values: { given: Excerpt } }
  | { kind: "unknown-option"; values: { given: Excerpt; options: readonly string[] } };

export type OperatorFault =
  | "operator-kia"
  | "already-kia"
  | "already-acted"
  | "not-wounded"
  | "wounded-last-resort"
  | "not-a-medic"
  | "no-heals-left"
  | "already-healed";

/** A step, or settings, that the rules of the game do not allow. */
export type PlayReason =
  | { kind: "match-over" | "no-hvt-player" | "no-challenge" | "no-target" | "no-confrontation" | "empty-slot" }
  | { kind: "out-of-order"; values: { step: Step["type"]; awaited: Exclude<Phase["kind"], "over"> } }
  | { kind: "challenge-unnamed"; values: { number: number } }
  | { kind: "variable-spent"; values: { number: number; challenge: number } }
  | { kind: "target-twice" | "not-on-shortlist"; values: NamedCard }
  | { kind: "no-coop"; values: { difficulty: Difficulty } }
  | { kind: "roster-too-small"; values: { roster: Options["roster"]; wanted: number; given: number } }
  | { kind: "no-balanced-draw" }
  | { kind: "team-size"; values: { difficulty: Difficulty; wanted: number; given: number } }
  | { kind: "shortlist-size" | "draw-size" | "gauntlet-size"; values: { wanted: number; given: number } }
  | { kind: "not-in-roster"; values: NamedCard & { roster: Options["roster"] } }
  | { kind: "not-in-team" | "operator-twice" | "challenge-twice" | "not-in-hand"; values: NamedCard }
  | { kind: "others-must-deploy"; values: { operators: readonly NamedCard[] } }
  | { kind: OperatorFault; values: NamedCard };

/** A file that does not hold a legal record. */
export type RecordReason =
  | { kind: "file-empty" | "file-not-object" | "file-cut-short" | "no-format" | "deck-missing" | "deck-in-format-1" }
  | { kind: "file-too-large"; values: { megabytes: number } }
  | { kind: "file-too-complex"; values: { most: number } }
  | { kind: "file-not-json"; values: { detail: string } }
  | { kind: "newer-format"; values: { format: number; known: number } }
  | { kind: "wrong-format"; values: { given: Excerpt; known: number } }
  | { kind: "carried-past-set-up"; values: { carried: number; most: number } }
  | { kind: "illegal-step"; values: { step: number; reason: RuleReason } };

/** Dice that fail their check, or cannot be checked. */
export type ProofReason =
  | { kind: "no-proof" | "proof-unfinished" | "wrong-secret" | "seed-count" | "bot-seed" }
  | { kind: "other-commitment" | "seed-unused" }
  | { kind: "forged-step"; values: { step: number; type: Step["type"]; recorded: string; fair: string } };

/** What both legs of a series have in common. */
export type SharedPart = "deck" | "difficulty" | "options" | "scenario" | "team" | "shortlist";

/** Two records that are not the legs of one series. */
export type SeriesReason =
  | { kind: "leg-not-duel" | "leg-called-off" | "leg-unfinished"; values: { leg: 1 | 2 } }
  | { kind: "legs-differ"; values: { part: SharedPart } }
  | { kind: "legs-same-match" | "legs-out-of-order" | "legs-other-players" | "other-first-leg" };

/** Why the rules say no, as plain JSON. The text package words it. */
export type RuleReason = Readonly<ShapeReason | PlayReason | DeckReason | RecordReason | ProofReason | SeriesReason>;
