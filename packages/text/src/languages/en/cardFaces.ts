import { rewordFaces, standardTexts } from "../../cards/texts.ts";

// The cards' English is in packages/rules/src/deck/standard.
export default standardTexts(rewordFaces);
