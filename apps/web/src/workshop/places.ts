import type { CardList } from "@hvt/rules";
import { sheetName } from "@hvt/text/sheets";

export function pathTo(list: CardList, id?: string): string {
  return `/workshop/${sheetName(list)}${id ? `/${id}` : ""}`;
}
