import type { Excerpt, Wanted } from "../reasons.ts";
import type { CardList } from "./deck-file.ts";

export type DeckProblem = Readonly<
  | { kind: "missing"; values: { wanted: Wanted } }
  | { kind: "wrong"; values: { wanted: Wanted; given: Excerpt } }
  | { kind: "unknown-field"; values: { known: readonly string[] } }
  | { kind: "id-twice" | "removed-and-stated" }
  | { kind: "id-taken"; values: { list: CardList } }
  | { kind: "nothing-to-remove" | "no-such-challenge"; values: { given: Excerpt } }
  | { kind: "too-few" | "too-many"; values: { list: CardList; count: number; limit: number } }
>;

/** One thing that is wrong with a deck file. */
export interface DeckFault {
  /** From the top of the file to the field, as in `["challenges", 0, "variables", 2, "threshold"]`. */
  readonly path: readonly (string | number)[];
  /** The id of the card that the path leads into, if it has a usable one. */
  readonly card: string | null;
  readonly problem: DeckProblem;
}

/** A file that does not hold a legal deck. */
export type DeckReason =
  | { kind: "deck-not-object" }
  | { kind: "deck-too-complex"; values: { most: number } }
  | { kind: "deck-too-large"; values: { kilobytes: number } }
  | { kind: "newer-deck"; values: { format: number; known: number } }
  | { kind: "bad-deck"; values: { faults: readonly DeckFault[] } };
