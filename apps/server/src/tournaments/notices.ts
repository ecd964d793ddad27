import { TOURNAMENT } from "@hvt/protocol";
import { shownName, tableNotice } from "@hvt/text";
import { MINUTE, SECOND } from "../common/time.ts";
import type { NoticeJobs, Notifier } from "../jobs/notices.ts";
import { hasCome, waitEndsAt } from "../match/no-show.ts";
import type { Matches } from "../matches/service.ts";
import type { Ledger } from "./ledger.ts";

const NO_SHOW_MS = TOURNAMENT.noShowSeconds * SECOND;

/** Long enough for a player who has the tournament's page open to be taken to the table, and so need no telling. */
export const NOTICE_AFTER_MS = 8 * SECOND;

/** Tells a player who has not come that their table is waiting. The subject is the series' id. */
export function tableNotices(notifier: Notifier, matches: Matches, ledger: Ledger): NoticeJobs {
  return notifier.define("tournament-table", async (series, player) => {
    const match = await matches.find(series);
    const tournament = await ledger.find(match?.terms.partOf?.id ?? "");
    const seat = match?.seats.find(({ playerId }) => playerId === player);
    const opponent = match?.seats.find((other) => other !== seat);
    if (!match || !tournament || !seat || !opponent || hasCome(seat) || waitEndsAt(match) === Infinity) return null;
    return {
      words: () =>
        tableNotice(tournament.name, tournament.rounds.length, shownName(opponent.name), NO_SHOW_MS / MINUTE),
      path: `/e/${tournament.id}`,
      lifetimeMs: NO_SHOW_MS,
    };
  });
}
