import type { ClientReason, WireRefusal } from "@hvt/protocol";
import { CLIENT_ERRORS } from "./languages/client-errors.ts";

/** In English, as a server's refusal is, and whether or not any language has loaded. */
export function clientRefusal(kind: ClientReason["kind"]): WireRefusal<ClientReason> {
  return { error: CLIENT_ERRORS[kind], kind };
}
