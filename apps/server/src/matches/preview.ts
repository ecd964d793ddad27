import { homePreview, invitePreview, matchPreview, seriesPreview, type Preview } from "@hvt/text";
import { isId } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import { recordFor } from "../match/access.ts";
import { statusOf } from "../match/match.ts";
import { isBetweenLegs } from "../match/series.ts";
import type { Matches } from "./service.ts";

/** What a chat app unfolds a link with. It says no more than a spectator would see. */
export async function previewOf(matches: Matches, path: string): Promise<() => Preview> {
  // The same for every code, so that a page's address cannot be used to test one.
  if (path.startsWith("/j/")) return invitePreview;
  const id = /^\/[bms]\/(\w+)/.exec(path)?.[1] ?? "";
  if (!isId(id)) return homePreview;
  try {
    const match = await matches.read(id);
    if (!(await matches.audience.isPublic(match))) return homePreview;
    const record = recordFor(match, null);
    if (!match.seriesId) return () => matchPreview(record, statusOf(match) === "over");
    const last = isBetweenLegs(match) && match.next ? await matches.read(match.next) : match;
    return () => seriesPreview(record, statusOf(last) === "over" && !isBetweenLegs(last));
  } catch (error) {
    if (error instanceof Refused) return homePreview;
    throw error;
  }
}
