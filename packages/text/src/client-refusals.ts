import type { ClientReason, WireRefusal } from "@hvt/protocol";
import english from "./languages/en/trouble.ts";

/** In English, as a server's refusal is, and whether or not any language has loaded. */
export function clientRefusal(kind: ClientReason["kind"]): WireRefusal<ClientReason> {
  return { error: english[`client.${kind}`], kind };
}
