import { Tournaments } from "@hvt/client";
import { formatCode } from "@hvt/protocol";
import { api, isRefusal } from "../session/server.ts";

export const tournaments = new Tournaments(api);

/** Without the code, the address only lets people watch. */
export function eventPath(id: string, code?: string | null): string {
  return code ? `/e/${id}?code=${formatCode(code)}` : `/e/${id}`;
}

/** For a code that is no match's. Throws that refusal again if it is no tournament's either. */
export async function eventPathByCode(code: string, notAMatch: unknown): Promise<string> {
  if (!isRefusal(notAMatch) || notAMatch.status !== 404) throw notAMatch;
  try {
    return eventPath((await tournaments.byCode(code)).id, code);
  } catch (error) {
    throw isRefusal(error) && error.status === 404 ? notAMatch : error;
  }
}
