import { sameJson, STANDARD_DECK, type Deck, type Pile } from "@hvt/rules";
import { worded } from "@hvt/text";
import { challengeFace, operatorFace, scenarioFace, targetFace, type Face, type Kind } from "./faces.ts";
import { rulesFaces } from "./rules-faces.ts";

/** Sizes are in millimetres. A poker card is 2.5 by 3.5 inches. */
export const CARD = { width: 63.5, height: 88.9 } as const;
export const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
} as const;
export type Paper = keyof typeof PAPERS;

/** Cards to a row, and rows to a sheet. */
export const ACROSS = 3;

/** Each kind of card, with the letter that begins its serials. */
export const KINDS: Record<Kind, string> = {
  operator: "O",
  target: "T",
  challenge: "C",
  scenario: "S",
  rules: "R",
};

export interface Printed {
  /** Such as C7, for the seventh challenge. It leads from a card to its note. */
  readonly serial: string;
  readonly face: Face;
  readonly emblem?: string;
}

export function cardsOf(deck: Deck): Printed[] {
  const numbered = (face: Face, index: number) => ({ serial: `${KINDS[face.kind]}${index + 1}`, face });
  const printed = (pile: Pile<{ emblem?: string }>, faceOf: (deck: Deck, id: string) => Face) =>
    pile.ids.map((id, index) => ({ ...numbered(faceOf(deck, id), index), emblem: pile.get(id).emblem }));
  return [
    ...printed(deck.operators, operatorFace),
    ...printed(deck.targets, targetFace),
    ...printed(deck.challenges, challengeFace),
    ...printed(deck.scenarios, scenarioFace),
    ...rulesFaces(deck).map(numbered),
  ];
}

/** The cards that someone who has printed the standard deck still lacks. */
export function unlikeStandard(cards: readonly Printed[]): Printed[] {
  const standard = cardsOf(worded(STANDARD_DECK));
  return cards.filter(({ face, emblem }) => !standard.some((old) => old.emblem === emblem && sameJson(old.face, face)));
}

export interface Side {
  readonly sheet: number;
  readonly isBack: boolean;
  /** Rows and columns count from 1, as that side is looked at. */
  readonly slots: readonly { readonly card: Printed; readonly row: number; readonly column: number }[];
}

/** The pages in printing order. A sheet is turned over on its long edge, so the columns of its back are mirrored. */
export function sidesOf(cards: readonly Printed[], withBacks: boolean): Side[] {
  const each = ACROSS * ACROSS;
  return Array.from({ length: Math.ceil(cards.length / each) }, (_, index) => {
    const slots = cards
      .slice(index * each, (index + 1) * each)
      .map((card, at) => ({ card, row: Math.floor(at / ACROSS) + 1, column: (at % ACROSS) + 1 }));
    const front = { sheet: index + 1, isBack: false, slots };
    const mirrored = slots.map((slot) => ({ ...slot, column: ACROSS + 1 - slot.column }));
    return withBacks ? [front, { ...front, isBack: true, slots: mirrored }] : [front];
  }).flat();
}
