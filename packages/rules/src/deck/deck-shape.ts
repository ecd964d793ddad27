import { z } from "zod";
import { FACES } from "../die.ts";
import { excerpt } from "../excerpt.ts";
import type { Wanted } from "../reasons.ts";
import { DIFFICULTY_IDS } from "../settings.ts";
import { ARCHETYPES } from "./archetypes.ts";
import { CARD_LISTS, DECK_FORMAT, DECK_LIMITS } from "./deck-file.ts";
import { FACTIONS } from "./factions.ts";
import type { DeckFault, DeckProblem } from "./faults.ts";

export const CARD_ID = new RegExp(`^[A-Za-z0-9][\\w-]{0,${DECK_LIMITS.id - 1}}$`);

/** Any more would only repeat the point. */
const UNKNOWN_FIELDS_NAMED = 10;
const UNKNOWN_FIELD_LENGTH = 40;
const ATTACKS = 3;

/** Zod carries only a string, so what a field wants travels through it as JSON. */
const wants = (wanted: Wanted) => ({ error: JSON.stringify(wanted) });
const where = (wanted: Wanted, passes: (input: unknown) => boolean) => z.custom(passes, wants(wanted));
const oneOf = (values: readonly (string | number | null)[]) => z.literal(values, wants({ oneOf: values }));

export const isObject = (input: unknown): input is Record<string, unknown> =>
  typeof input === "object" && input !== null && !Array.isArray(input);

function whole([least, most]: readonly [number, number]) {
  return where({ whole: [least, most] }, (n) => Number.isInteger(n) && Number(n) >= least && Number(n) <= most);
}

/** Control characters could drive a terminal, so only tabs and line ends pass. */
function isWords(input: unknown, least: number, most: number): boolean {
  return (
    typeof input === "string" && input.length <= most && input.trim().length >= least && !/[^\P{Cc}\t\n\r]/u.test(input)
  );
}

const words = (least: number, most: number) => where({ words: [least, most] }, (input) => isWords(input, least, most));

/** The length is checked first, so that an endless list costs nothing. */
function list(item: z.ZodType, least: number, most: number) {
  const fits = (input: unknown) => Array.isArray(input) && input.length >= least && input.length <= most;
  return where({ items: [least, most] }, fits).pipe(z.array(item));
}

// Strict, because a misspelt field that was passed over would play a different game from the one that was meant.
function object(fields: z.ZodRawShape) {
  return z.strictObject(fields, {
    error: ({ code }) => JSON.stringify(code === "unrecognized_keys" ? Object.keys(fields) : "object"),
  });
}

const id = where("card-id", (input) => typeof input === "string" && CARD_ID.test(input));
const flag = z.boolean(wants("flag"));
const name = words(1, DECK_LIMITS.name);
const line = words(0, DECK_LIMITS.name).optional();
const text = words(0, DECK_LIMITS.text).optional();
const threshold = whole(DECK_LIMITS.threshold);
const archetype = oneOf(ARCHETYPES);
const archetypes = (least: number) => list(archetype, least, ARCHETYPES.length);
const card = (fields: z.ZodRawShape) => object({ id, name, ...fields, text, emblem: id.optional() });

const skills = where(
  { skills: DECK_LIMITS.skills },
  (input) =>
    isObject(input) &&
    Object.keys(input).length <= DECK_LIMITS.skills &&
    // Zod's records pass over `__proto__` unchecked.
    Object.keys(input).every((skill) => skill !== "__proto__" && isWords(skill, 1, DECK_LIMITS.name)),
).pipe(z.record(z.string(), threshold));

const change = object({
  challenge: id,
  thresholds: oneOf([-1, 1]).optional(),
  initiative: flag.optional(),
  good: archetype.optional(),
});

const CARDS = {
  operators: card({
    callsign: name.optional(),
    archetype,
    faction: oneOf([...FACTIONS, null]),
    generic: flag.optional(),
    skills: skills.optional(),
    init: flag,
  }),
  hvts: card({
    surname: name.optional(),
    role: line,
    vulnerability: object({ skill: name, archetypes: archetypes(1), threshold: oneOf(DECK_LIMITS.vulnerability) }),
    attacks: list(object({ name, threshold }), ATTACKS, ATTACKS),
  }),
  challenges: card({
    initiative: flag,
    skillFocus: list(name, 0, DECK_LIMITS.skills).optional(),
    good: archetypes(0),
    ordinary: archetypes(0),
    variables: list(
      object({ threshold, tag: oneOf(["crit-fail", "crit-success", null]).optional(), text }),
      FACES.length,
      FACES.length,
    ),
  }),
  scenarios: card({ place: line, goal: line, twist: line, changes: list(change, 0, DECK_LIMITS.changes).optional() }),
};

const level = object(
  Object.fromEntries(Object.entries(DECK_LIMITS.level).map(([field, range]) => [field, whole(range).optional()])),
);
const mostCards = CARD_LISTS.reduce((sum, each) => sum + DECK_LIMITS.cards[each], 0);

const deckShape = object({
  deck: oneOf([DECK_FORMAT]),
  name,
  text,
  ...Object.fromEntries(CARD_LISTS.map((each) => [each, list(CARDS[each], 0, DECK_LIMITS.cards[each]).optional()])),
  remove: list(id, 0, mostCards).optional(),
  difficulties: object(Object.fromEntries(DIFFICULTY_IDS.map((each) => [each, level.optional()]))).optional(),
});

export function valueAt(input: unknown, path: DeckFault["path"]): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === "object" && value ? Reflect.get(value, key) : undefined),
    input,
  );
}

export type Finding = Omit<DeckFault, "card">;

function problemWith(given: unknown, wanted: Wanted): DeckProblem {
  if (given === undefined) return { kind: "missing", values: { wanted } };
  const isMiscounted = Array.isArray(given) && typeof wanted === "object" && "items" in wanted;
  return { kind: "wrong", values: { wanted, given: isMiscounted ? `a list of ${given.length}` : excerpt(given) } };
}

/** Every field that does not hold what it should. */
export function wrongFields(input: unknown): Finding[] {
  return (deckShape.safeParse(input).error?.issues ?? []).flatMap((issue): Finding[] => {
    const path = issue.path as DeckFault["path"];
    if (issue.code !== "unrecognized_keys")
      return [{ path, problem: problemWith(valueAt(input, path), JSON.parse(issue.message) as Wanted) }];
    const problem = { kind: "unknown-field", values: { known: JSON.parse(issue.message) as string[] } } as const;
    return issue.keys
      .slice(0, UNKNOWN_FIELDS_NAMED)
      .map((key) => ({ path: [...path, key.slice(0, UNKNOWN_FIELD_LENGTH)], problem }));
  });
}
