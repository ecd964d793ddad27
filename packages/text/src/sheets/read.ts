import {
  accept,
  CARD_LISTS,
  deckFaults,
  deckFileOf,
  DECK_LIMITS,
  FACES,
  freshId,
  idsOf,
  parseDeck,
  wholeDeckOf,
  type DeckFault,
  type DeckFile,
  type Result,
  type WholeDeck,
} from "@hvt/rules";
import { deckFaultText, deckProblemText } from "../deck-faults.ts";
import { refusalText } from "../refusals.ts";
import { quote } from "../wanted.ts";
import { t } from "../words/sheets.ts";
import { Unreadable } from "./cells.ts";
import { COLUMNS, SHEET_KINDS, sheetName, type Path, type SheetKind } from "./columns.ts";
import { tableIn, type SheetFault, type SheetFile, type Table } from "./table.ts";
import { itemsOf, type Item } from "./write.ts";

/** What a new card has where its sheet has no column. Anything else that it lacks is a fault. */
const BLANKS: Record<SheetKind, object> = {
  operators: { faction: null, init: false },
  hvts: { vulnerability: {}, attacks: [{}, {}, {}] },
  challenges: { initiative: false, ordinary: [], variables: FACES.map(() => ({})) },
  scenarios: {},
  difficulties: {},
};

function setAt(item: object, [key = "", ...rest]: Path, value: unknown): void {
  if (rest.length > 0) setAt(Reflect.get(item, key) as object, rest, value);
  else Reflect.set(item, key, value);
}

function sentence({ file, row, column, cause }: SheetFault): string {
  if (row) return cause(column ? t("place.cell", { file, row, column }) : t("place.row", { file, row }));
  return cause(column ? t("place.column", { file, column }) : file);
}

/** A row for each item. A card is known by its id or else its name, and keeps whatever the sheet has no column for. */
function itemsIn({ file, kind, columns, rows }: Table, deck: WholeDeck, known: readonly Item[], faults: SheetFault[]) {
  const idColumn = columns.find(({ path }) => path[0] === "id");
  const statedIds = rows.map(({ cells }) => cells[idColumn?.index ?? -1] ?? "");
  const taken = [...idsOf(deck), ...statedIds];
  return rows.map(({ row, cells }): Item => {
    const values = columns.flatMap(({ path, cell, index, label }) => {
      const text = cells[index] ?? "";
      try {
        if (text.length > 4 * DECK_LIMITS.text)
          throw new Unreadable((place) => t("cell.long", { place, length: text.length }));
        return { path, value: cell.read(text, deck) };
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        faults.push({ file, row, column: label, cause: error.cause });
        return [];
      }
    });
    const stated = (field: string) => values.find(({ path }) => path[0] === field)?.value as string | undefined;
    const [id, name = ""] = [stated("id"), stated("name")];
    const namesakes = known.filter(
      (each) => each.name?.toLowerCase() === name.toLowerCase() && !statedIds.includes(each.id),
    );
    if (!id && new Set(namesakes.map((each) => each.id)).size > 1)
      faults.push({
        file,
        row,
        column: idColumn?.label ?? "Card id",
        cause: (place) => t("cell.needsId", { place, given: quote(name) }),
      });
    const old = id
      ? (known.find((each) => each.id === id) ?? known.find((each) => each.id.toLowerCase() === id.toLowerCase()))
      : namesakes[0];
    const item = structuredClone(old ?? BLANKS[kind]);
    for (const { path, value } of values) setAt(item, path, value);
    if (kind === "scenarios" && stated("text") === "") setAt(item, ["text"], undefined);
    const ownId = old?.id ?? id ?? freshId(name, taken);
    taken.push(ownId);
    return { ...item, id: ownId };
  });
}

function withLevels(deck: WholeDeck, table: Table, items: readonly Item[], faults: SheetFault[]): WholeDeck {
  const { file, headerRow, columns, rows } = table;
  const column = columns.find(({ path }) => path[0] === "id")?.label;
  if (!column)
    faults.push({ file, row: headerRow, column: "Difficulty", cause: (place) => t("column.missing", { place }) });
  const difficulties = { ...deck.difficulties };
  items.forEach(({ id, ...level }, index) => {
    if (items.findIndex((other) => other.id === id) < index)
      faults.push({ file, row: rows[index]?.row, column, cause: (place) => t("cell.repeated", { place }) });
    else if (Object.hasOwn(difficulties, id)) Reflect.set(difficulties, id, level);
  });
  return { ...deck, difficulties };
}

/** Says where in the sheets a fault of the deck lies. */
function located(fault: DeckFault, read: ReadonlyMap<unknown, { table: Table; items: readonly Item[] }>): SheetFault {
  const [kind, which, ...field] = fault.path;
  const source = read.get(kind);
  if (!source) return { file: "", cause: () => deckFaultText(fault) };
  const { table, items } = source;
  const cause = (place: string) => deckProblemText(fault.problem, place);
  if (which === undefined) return { file: table.file, cause };
  const index = typeof which === "number" ? which : items.findIndex(({ id }) => id === which);
  const holds = ({ path }: { path: Path }) => path.every((key, depth) => key === field[depth]);
  const column = table.columns.find(holds)?.label ?? COLUMNS[table.kind].find(holds)?.heading;
  return { file: table.file, row: table.rows[index]?.row, column, cause };
}

/**
 * The deck in which each sheet has replaced all the cards of its kind in `base`, or a sentence for every fault.
 */
export function readSheets(
  base: DeckFile,
  files: readonly SheetFile[],
): Result<DeckFile, { ok: false; faults: string[] }> {
  const faults: SheetFault[] = [];
  const tables = files.flatMap((file) => tableIn(file, faults) ?? []);
  const standard = wholeDeckOf({ deck: base.deck, name: base.name });
  const read = new Map<SheetKind, { table: Table; items: Item[] }>();
  let deck = wholeDeckOf(base);
  for (const kind of SHEET_KINDS) {
    const [table, ...others] = tables.filter((each) => each.kind === kind);
    if (!table) continue;
    for (const { file } of others)
      faults.push({ file, cause: (place) => t("file.sameKind", { place, kind: sheetName(kind), other: table.file }) });
    const items = itemsIn(table, deck, [...itemsOf(deck, kind), ...itemsOf(standard, kind)], faults);
    read.set(kind, { table, items });
    deck = kind === "difficulties" ? withLevels(deck, table, items, faults) : { ...deck, [kind]: items };
  }

  // With every card stated, a fault's path counts the rows of its sheet.
  const file = deckFileOf(deck);
  const everyCard = { ...file, ...Object.fromEntries(CARD_LISTS.map((list) => [list, deck[list]])) };
  const placeOf = ({ file, row, column }: SheetFault) => [file, row, column].join();
  const blamed = new Set(faults.filter(({ row }) => row).map(placeOf));
  faults.push(
    ...deckFaults(everyCard).flatMap((fault) => [located(fault, read)].filter((each) => !blamed.has(placeOf(each)))),
  );
  faults.sort((a, b) => a.file.localeCompare(b.file) || (a.row ?? 0) - (b.row ?? 0));
  if (faults.length > 0) return { ok: false, faults: faults.map(sentence) };
  const checked = parseDeck(file);
  return checked.ok ? accept(file) : { ok: false, faults: [refusalText(checked)] };
}
