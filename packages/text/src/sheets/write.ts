import { DIFFICULTY_IDS, type WholeDeck } from "@hvt/rules";
import { COLUMNS, type Path, type SheetKind } from "./columns.ts";
import { csvOf } from "./csv.ts";

export type Item = Readonly<{ id: string; name?: string }>;

/** What a sheet of this kind has a row for. */
export function itemsOf(deck: WholeDeck, kind: SheetKind): readonly Item[] {
  return kind === "difficulties" ? DIFFICULTY_IDS.map((id) => ({ id, ...deck.difficulties[id] })) : deck[kind];
}

const valueAt = (item: Item, path: Path) =>
  path.reduce<unknown>((value, key) => Reflect.get(value as object, key), item);

/** Every card of one kind, or the difficulty table, as the text of a CSV file. */
export function writeSheet(deck: WholeDeck, kind: SheetKind): string {
  const columns = COLUMNS[kind];
  const rows = itemsOf(deck, kind).map((item) =>
    columns.map(({ path, cell }) => cell.write(valueAt(item, path) as never)),
  );
  return csvOf([columns.map(({ heading }) => heading), ...rows]);
}
