import { FIELD_CONDITIONS } from "@hvt/rules";
import { rewordDetails, standardTexts } from "../../cards/texts.ts";

// The cards' English is in packages/rules/src/deck.
export default {
  ...standardTexts(rewordDetails),
  "conditions.name": FIELD_CONDITIONS.name,
  "conditions.text": FIELD_CONDITIONS.text ?? "",
};
