import { HOME_PREVIEW, INVITE_PREVIEW, matchPreview, type Preview } from "@hvt/text";
import { isId } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import { admit, recordFor } from "../match/access.ts";
import { statusOf } from "../match/match.ts";
import type { Matches } from "./service.ts";

/** What a chat app unfolds a link with. It says no more than a spectator would see. */
export async function previewOf(matches: Matches, path: string): Promise<Preview> {
  // The same for every code, so that a page's address cannot be used to test one.
  if (path.startsWith("/j/")) return INVITE_PREVIEW;
  const id = /^\/m\/(\w+)/.exec(path)?.[1] ?? "";
  if (!isId(id)) return HOME_PREVIEW;
  try {
    const match = await matches.read(id);
    return matchPreview(recordFor(match, admit(match, undefined)), statusOf(match) === "over");
  } catch (error) {
    if (error instanceof Refused) return HOME_PREVIEW;
    throw error;
  }
}
