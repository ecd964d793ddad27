import type { Pairing, Tournament } from "@hvt/protocol";
import { sentencesText, withFullStop } from "@hvt/text";
import { t } from "@hvt/text/words/broadcast";
import { endedUnplayedText, pointsInWords } from "../tournaments/wording.ts";
import { isolate } from "../ui/wording.ts";

export function nameIn({ entries }: Tournament, player: string | null): string {
  return isolate(entries.find((entry) => entry.player === player)?.name ?? "");
}

export function roundText({ rounds, plannedRounds, over }: Tournament): string {
  if (rounds.length === 0) return t("round.checkIn");
  return over ? t("round.final") : t("round", { round: rounds.length, rounds: plannedRounds });
}

/** The tournament's word on a pairing, which stands above its record. It is empty while the table plays. */
export function pairingText(event: Tournament, { result, winner, corrected, decidedBy }: Pairing): string {
  const won = t(decidedBy === "no-show" ? "result.noShow" : "result.win", { name: nameIn(event, winner) });
  const texts = { playing: "", win: won, draw: t("result.draw"), bye: t("result.bye"), neither: t("result.neither") };
  return corrected ? t("result.corrected", { result: texts[result] }) : texts[result];
}

/** Why a player who is being followed is at no table. */
export function restText(event: Tournament, player: string, pairing: Pairing | null): string {
  const standing = event.standings.find((each) => each.player === player);
  if (!standing) return t("rest.unknown");
  const place = t("rest.place", {
    rank: standing.rank,
    of: event.standings.length,
    points: pointsInWords(standing.points),
  });
  if (event.rounds.length === 0) return event.over ? endedUnplayedText() : t("rest.checkedIn");
  if (event.over) return sentencesText([t("rest.over"), place]);
  if (standing.eliminated || standing.status === "left" || standing.status === "dropped")
    return sentencesText([t("rest.out"), place]);
  return sentencesText([
    pairing ? withFullStop(pairingText(event, pairing)) : t("rest.unpaired"),
    place,
    t("rest.waiting"),
  ]);
}
