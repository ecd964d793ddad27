import { utf8ToBytes } from "@noble/hashes/utils.js";
import { excerpt } from "../excerpt.ts";
import { readJson } from "../json-file.ts";
import { accept, refuse, type Result } from "../result.ts";
import { DIFFICULTY_IDS, HAND_SIZE, SHORTLIST_SIZE } from "../settings.ts";
import { CARD_LISTS, DECK_FORMAT, DECK_LIMITS, PILE_OF, type CardList, type DeckFile } from "./deck-file.ts";
import { CARD_ID, isObject, valueAt, wrongFields, type Finding } from "./deck-shape.ts";
import type { DeckFault } from "./faults.ts";
import { STANDARD_DECK } from "./standard-deck.ts";

const TOO_LARGE = { kind: "deck-too-large", values: { kilobytes: DECK_LIMITS.bytes / 1024 } } as const;

// These checks read a file whose fields may be wrong too, so that one pass finds every fault.

function idAt(input: unknown, path: DeckFault["path"]): string | null {
  const id = valueAt(input, path);
  return typeof id === "string" && CARD_ID.test(id) ? id : null;
}

/** The usable ids in the list at this path: its items themselves, or one field of each. */
function idsIn(input: unknown, list: DeckFault["path"], most: number, field?: string) {
  const items = valueAt(input, list);
  return (Array.isArray(items) && items.length <= most ? items : []).flatMap((_, index) => {
    const path = [...list, index, ...(field ? [field] : [])];
    const id = idAt(input, path);
    return id === null ? [] : { id, path, index };
  });
}

const statedIn = (input: unknown, list: CardList) => idsIn(input, [list], DECK_LIMITS.cards[list], "id");
const standardListOf = (id: string) => CARD_LISTS.find((list) => STANDARD_DECK[PILE_OF[list]].has(id));

function idFindings(input: unknown, removed: ReadonlySet<string>): Finding[] {
  const seen = new Map<string, CardList>();
  return CARD_LISTS.flatMap((list) =>
    statedIn(input, list).flatMap(({ id, path }): Finding[] => {
      const owner = standardListOf(id) ?? seen.get(id) ?? list;
      if (owner !== list) return [{ path, problem: { kind: "id-taken", values: { list: owner } } }];
      if (seen.has(id)) return [{ path, problem: { kind: "id-twice" } }];
      seen.set(id, list);
      return removed.has(id) ? [{ path, problem: { kind: "removed-and-stated" } }] : [];
    }),
  );
}

function largestTeam(input: unknown): number {
  const sizes = DIFFICULTY_IDS.map((id) => {
    const size = valueAt(input, ["difficulties", id, "operators"]);
    return typeof size === "number" ? size : STANDARD_DECK.difficulties[id].operators;
  });
  return Math.min(Math.max(...sizes), DECK_LIMITS.level.operators[1]);
}

function countFindings(list: CardList, count: number, fewest: number): Finding[] {
  const most = DECK_LIMITS.cards[list];
  if (count > most) return [{ path: [list], problem: { kind: "too-many", values: { list, count, limit: most } } }];
  return count < fewest ? [{ path: [list], problem: { kind: "too-few", values: { list, count, limit: fewest } } }] : [];
}

function findingsAcrossCards(input: unknown): Finding[] {
  const removals = idsIn(input, ["remove"], DECK_LIMITS.bytes).slice(
    0,
    DECK_LIMITS.cards.operators * CARD_LISTS.length,
  );
  const removed = new Set(removals.map(({ id }) => id));
  const inDeck = (list: CardList) =>
    new Set([
      ...STANDARD_DECK[PILE_OF[list]].ids.filter((id) => !removed.has(id)),
      ...statedIn(input, list).map(({ id }) => id),
    ]);
  const stated = new Set(CARD_LISTS.flatMap((list) => statedIn(input, list).map(({ id }) => id)));
  const challenges = inDeck("challenges");
  const fewest = { operators: largestTeam(input), hvts: SHORTLIST_SIZE, challenges: HAND_SIZE, scenarios: 1 };
  const naming =
    (kind: "nothing-to-remove" | "no-such-challenge") =>
    ({ id, path }: { id: string; path: DeckFault["path"] }): Finding => ({
      path,
      problem: { kind, values: { given: excerpt(id) } },
    });
  return [
    ...idFindings(input, removed),
    ...statedIn(input, "scenarios")
      .flatMap(({ index }) => idsIn(input, ["scenarios", index, "changes"], DECK_LIMITS.changes, "challenge"))
      .filter(({ id }) => !challenges.has(id))
      .map(naming("no-such-challenge")),
    ...removals.filter(({ id }) => !standardListOf(id) && !stated.has(id)).map(naming("nothing-to-remove")),
    ...CARD_LISTS.flatMap((list) => countFindings(list, inDeck(list).size, fewest[list])),
  ];
}

/** All that is wrong with the fields and cards of a deck file. It does not look at the file's size. */
export function deckFaults(input: unknown): DeckFault[] {
  return [...wrongFields(input), ...findingsAcrossCards(input)].map(({ path, problem }) => ({
    path,
    card: idAt(input, [...path.slice(0, 2), "id"]),
    problem,
  }));
}

/** Checks parsed JSON, and refuses with every fault at once. A file that passes is handed back as it is. */
export function parseDeck(input: unknown): Result<DeckFile> {
  if (!isObject(input)) return refuse({ kind: "deck-not-object" });
  if (typeof input.deck === "number" && input.deck > DECK_FORMAT)
    return refuse({ kind: "newer-deck", values: { format: input.deck, known: DECK_FORMAT } });
  const faults = deckFaults(input);
  if (faults.length > 0) return refuse({ kind: "bad-deck", values: { faults } });
  return utf8ToBytes(JSON.stringify(input)).length > DECK_LIMITS.bytes
    ? refuse(TOO_LARGE)
    : accept(input as unknown as DeckFile);
}

/** Reads a deck file: UTF-8 or UTF-16, with or without a BOM, with any line endings. */
export function readDeck(bytes: Uint8Array): Result<DeckFile> {
  if (bytes.length > DECK_LIMITS.bytes) return refuse(TOO_LARGE);
  const json = readJson(bytes);
  if (json.ok) return parseDeck(json.value);
  if (json.kind === "file-too-complex") return refuse({ kind: "deck-too-complex", values: json.values });
  return json.kind === "file-not-object" ? refuse({ kind: "deck-not-object" }) : json;
}
