import type { ClientReason, WireRefusal } from "@hvt/protocol";

const CLIENT_REFUSALS: Record<ClientReason["kind"], string> = {
  "no-answer": "The server did not answer. Check your connection and try again.",
  offline: "You are offline, so nothing was sent.",
  "connection-dropped": "The connection dropped. The table will show whether that arrived.",
};

/** Apart from the other refusals, so that a page which only makes requests does not load them all. */
export function clientRefusal(kind: ClientReason["kind"]): WireRefusal<ClientReason> {
  return { error: CLIENT_REFUSALS[kind], kind };
}
