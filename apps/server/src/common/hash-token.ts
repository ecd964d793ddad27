import { hash } from "node:crypto";

/** All that is ever stored of a token or a ticket. */
export function hashToken(token: string): string {
  return hash("sha256", token);
}
