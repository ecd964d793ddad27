import type { Difficulty } from "../settings.ts";
import type { DeckFile } from "./deck-file.ts";
import { pileOf, type Deck, type Pile } from "./deck.ts";
import { challengeFrom, operatorFrom, scenarioFrom, targetFrom } from "./entries.ts";
import { STANDARD_DECK } from "./standard-deck.ts";

const DECKS_KEPT = 16;
const byFile = new WeakMap<DeckFile, Deck>();
const byContent = new Map<string, Deck>();

function build(file: DeckFile): Deck {
  const removed = new Set(file.remove);
  const changed = <Card, Entry extends { id: string }>(
    pile: Pile<Card>,
    entries: readonly Entry[] | undefined,
    cardFrom: (entry: Entry, old?: Card) => Card,
  ) =>
    pileOf([
      ...pile.ids.filter((id) => !removed.has(id)).map((id) => [id, pile.get(id)] as const),
      ...(entries ?? []).map(
        (entry) => [entry.id, cardFrom(entry, pile.has(entry.id) ? pile.get(entry.id) : undefined)] as const,
      ),
    ]);
  const level = (id: Difficulty) => ({ ...STANDARD_DECK.difficulties[id], ...file.difficulties?.[id] });
  return Object.freeze({
    file,
    operators: changed(STANDARD_DECK.operators, file.operators, operatorFrom),
    targets: changed(STANDARD_DECK.targets, file.hvts, targetFrom),
    challenges: changed(STANDARD_DECK.challenges, file.challenges, challengeFrom),
    scenarios: changed(STANDARD_DECK.scenarios, file.scenarios, scenarioFrom),
    difficulties: {
      easy: level("easy"),
      medium: level("medium"),
      hard: level("hard"),
      impossible: level("impossible"),
    },
  });
}

/**
 * The deck that a file describes; with no file, the standard deck. The file must not be changed afterwards.
 * A copy of a recent file gives the very same deck, so what was solved for it still serves once it has crossed a wire.
 */
export function deckFrom(file: DeckFile | null | undefined): Deck {
  if (!file) return STANDARD_DECK;
  const known = byFile.get(file);
  if (known) return known;
  const content = JSON.stringify(file);
  const deck = byContent.get(content) ?? build(JSON.parse(content) as DeckFile);
  byContent.delete(content);
  byContent.set(content, deck);
  for (const oldest of [...byContent.keys()].slice(0, -DECKS_KEPT)) byContent.delete(oldest);
  byFile.set(file, deck).set(deck.file ?? file, deck);
  return deck;
}
