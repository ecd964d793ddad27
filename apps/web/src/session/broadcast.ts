import { Broadcast } from "@hvt/client";
import { api } from "./server.ts";

export const broadcast = new Broadcast(api);

/** The ticket is in the fragment, which a browser sends to no server, so no log holds it. */
export function broadcastPath(id: string, { overlay = false, ticket = "" } = {}): string {
  return `/b/${id}${overlay ? "?overlay" : ""}${ticket && `#caster=${ticket}`}`;
}

export function casterTicketIn(hash: string): string | null {
  return new URLSearchParams(hash.slice(1)).get("caster");
}
