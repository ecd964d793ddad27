import { CARD_LISTS, type DeckFault, type DeckProblem } from "@hvt/rules";
import { namesText } from "./translation/formats.ts";
import { givenText, quote, wantedText } from "./wanted.ts";
import { t } from "./words/deckFaults.ts";

/** A sentence about what is wrong at `place`, which names a field of a deck's file, or a part of a sheet. */
export function deckProblemText(problem: DeckProblem, place: string, within: "file" | "sheet" = "sheet"): string {
  switch (problem.kind) {
    case "missing":
      return t("missing", { place, wanted: wantedText(problem.values.wanted) });
    case "wrong":
      return t("wrong", { place, wanted: wantedText(problem.values.wanted), given: givenText(problem.values.given) });
    case "unknown-field":
      return t("unknown-field", { place, known: namesText(problem.values.known) });
    case "id-twice":
    case "removed-and-stated":
      return t(problem.kind, { place });
    case "id-taken":
      return t("id-taken", { place, ...problem.values });
    case "nothing-to-remove":
    case "no-such-challenge":
      return t(problem.kind, { place, ...problem.values });
    case "too-few":
    case "too-many":
      return t(problem.kind, { place, within, ...problem.values });
  }
}

/** Lists are counted from 1, as a challenge's variables are. */
function fieldText(path: DeckFault["path"]): string {
  const parts = path.map((key) => (typeof key === "number" ? ` #${key + 1}` : `, ${quote(key)}`));
  return parts.join("").replace(/^, /, "");
}

function placeOf({ path, card }: DeckFault): string {
  const [first, index, ...field] = path;
  const list = CARD_LISTS.find((each) => each === first);
  if (typeof index !== "number" || !list) return fieldText(path);
  const which = { list, card: card === null ? `#${index + 1}` : `"${card}"` };
  return field.length > 0 ? t("cardField", { ...which, field: fieldText(field) }) : t("card", which);
}

/** One fault as a sentence that names its card and its field. */
export function deckFaultText(fault: DeckFault): string {
  return deckProblemText(fault.problem, placeOf(fault), "file");
}

/** A heading, and a line for each fault. */
export function deckFaultsText(faults: readonly DeckFault[]): string {
  return [t("heading", { count: faults.length }), ...faults.map(deckFaultText)].join("\n");
}
