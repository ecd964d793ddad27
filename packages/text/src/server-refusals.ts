import type { ServerReason } from "@hvt/protocol";
import type { Wording } from "./wording.ts";

export const SERVER_REFUSALS: Wording<ServerReason> = {
  "code-length": ({ length }) => `A code has ${length} letters and digits, like ABC-DEF.`,
  "code-character": ({ character }) => `No code has "${character}" in it. Check that character.`,
};
