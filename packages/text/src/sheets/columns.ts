import { CARD_LISTS, FACES, type CardList } from "@hvt/rules";
import * as cells from "./cells.ts";
import { folded, type Cell } from "./cells.ts";

export type SheetKind = CardList | "difficulties";
/** Challenges come before the scenarios that name them. */
export const SHEET_KINDS: readonly SheetKind[] = [...CARD_LISTS, "difficulties"];

export const sheetName = (kind: SheetKind) => (kind === "hvts" ? "targets" : kind);

export type Path = readonly (string | number)[];

export interface Column {
  readonly heading: string;
  /** Where its value lies in a card's entry. */
  readonly path: Path;
  readonly cell: Cell;
  readonly aliases: readonly string[];
}

const column = (heading: string, path: Path, cell: Cell, ...aliases: string[]): Column => ({
  heading,
  path,
  cell,
  aliases,
});

const card = (...own: Column[]) => [
  column("Card id", ["id"], cells.optionalWords, "id"),
  column("Name", ["name"], cells.words),
  ...own,
  column("Text", ["text"], cells.words, "description"),
  column("Emblem", ["emblem"], cells.emblem),
];

export const COLUMNS: Record<SheetKind, readonly Column[]> = {
  operators: card(
    column("Callsign", ["callsign"], cells.optionalWords),
    column("Archetype", ["archetype"], cells.archetype),
    column("Faction", ["faction"], cells.faction),
    column("Generic", ["generic"], cells.flag),
    column("Init", ["init"], cells.flag, "initiative"),
    column("Skills", ["skills"], cells.skills),
  ),
  hvts: card(
    column("Surname", ["surname"], cells.optionalWords),
    column("Role", ["role"], cells.words),
    column("Weak skill", ["vulnerability", "skill"], cells.words, "vulnerability", "vulnerability skill"),
    column("Weak to", ["vulnerability", "archetypes"], cells.archetypes, "vulnerability archetypes"),
    column("Weak threshold", ["vulnerability", "threshold"], cells.number, "vulnerability threshold"),
    ...[1, 2, 3].flatMap((n) => [
      column(`Attack ${n}`, ["attacks", n - 1, "name"], cells.words, `attack ${n} name`),
      column(`Attack ${n} threshold`, ["attacks", n - 1, "threshold"], cells.number),
    ]),
  ),
  challenges: card(
    column("Initiative", ["initiative"], cells.flag, "pressure"),
    column("Skill focus", ["skillFocus"], cells.names),
    column("Good", ["good"], cells.archetypes),
    column("Ordinary", ["ordinary"], cells.archetypes),
    ...FACES.flatMap((n) => [
      column(`Variable ${n}`, ["variables", n - 1, "text"], cells.words, `variable ${n} text`),
      column(`Threshold ${n}`, ["variables", n - 1, "threshold"], cells.number, `variable ${n} threshold`),
      column(`Tag ${n}`, ["variables", n - 1, "tag"], cells.tag, `variable ${n} tag`),
    ]),
  ),
  scenarios: card(
    column("Place", ["place"], cells.words),
    column("Goal", ["goal"], cells.words),
    column("Twist", ["twist"], cells.words),
    column("Changes", ["changes"], cells.changes),
  ),
  difficulties: [
    column("Difficulty", ["id"], cells.difficulty),
    column("Operators", ["operators"], cells.number),
    column("HP", ["hp"], cells.number),
    column("Shots", ["shots"], cells.number),
  ],
};

const BY_HEADING = new Map(
  SHEET_KINDS.flatMap((kind) =>
    COLUMNS[kind].flatMap((each) =>
      [each.heading, ...each.aliases].map((name) => [`${kind} ${folded(name)}`, each] as const),
    ),
  ),
);

export function columnFor(kind: SheetKind, heading: string): Column | undefined {
  return heading.startsWith("#") ? undefined : BY_HEADING.get(`${kind} ${folded(heading)}`);
}

/** A column for the designer's own use, which is passed over. */
export const isRemark = (heading: string) => /^(#|(notes?|comments?|remarks?)$)/i.test(heading);
