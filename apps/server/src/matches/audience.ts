import type { IncomingMessage } from "node:http";
import type { Occasion } from "@hvt/protocol";
import { Refused } from "../common/refused.ts";
import { tokenOf } from "../http/requests.ts";
import { admit, findSeat } from "../match/access.ts";
import type { Match } from "../match/match.ts";

type Asker = Pick<IncomingMessage, "headers">;

/** Whether the sender of this request may watch the matches that were made for the occasion with this id. */
export type MayWatch = (id: string, request: Asker) => Promise<boolean>;

/** Who may see a match. For one that is part of something, a feature decides. */
export class Audience {
  readonly #checks = new Map<Occasion["kind"], MayWatch>();

  decideFor(kinds: readonly Occasion["kind"][], mayWatch: MayWatch): void {
    for (const kind of kinds) this.#checks.set(kind, mayWatch);
  }

  /** The seat that the request's token holds, or `null` for a spectator. It refuses anyone else. */
  async admit(match: Match, request: Asker): Promise<number | null> {
    const [token, { partOf }] = [tokenOf(request), match.terms];
    if (!partOf) return admit(match, token);
    const seat = findSeat(match, token);
    if (seat !== null || (await this.#checks.get(partOf.kind)?.(partOf.id, request))) return seat;
    throw new Refused(403, { kind: "run-hidden" }, { partOf });
  }

  /** Anyone with its link may watch it. */
  async isPublic({ terms: { partOf, spectators } }: Match): Promise<boolean> {
    return partOf ? ((await this.#checks.get(partOf.kind)?.(partOf.id, { headers: {} })) ?? false) : spectators;
  }
}
