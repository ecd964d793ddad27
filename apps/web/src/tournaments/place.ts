import { pairingOf, type Entry, type Tournament } from "@hvt/protocol";
import { listText, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/tournaments";
import { isolate } from "../ui/wording.ts";
import { tablesPlaying } from "./facts.ts";
import { ownResultText, placeText, pointsInWords, stillPlayingText } from "./wording.ts";

export interface Place {
  readonly headline: string;
  /** What happens next. */
  readonly outlook: string;
  readonly score: string;
  /** They may yet be called to a table. */
  readonly isExpected: boolean;
}

type NameOf = (player: string | null) => string;

/** In a knockout, the next opponent comes from the neighbouring table. */
function nextInBracket(event: Tournament, player: string, nameOf: NameOf): string {
  const own = pairingOf(event, player);
  if (event.system !== "knockout" || !own) return "";
  const next = event.rounds.at(-1)?.find(({ table }) => table === own.table + (own.table % 2 === 1 ? 1 : -1));
  if (next?.winner) return t("you.next", { name: isolate(nameOf(next.winner)) });
  if (next?.result !== "playing") return "";
  return t("you.next", { name: listText(next.players.map(nameOf).map(isolate), { type: "disjunction" }) });
}

function waitText(event: Tournament): string {
  const [playing, round] = [tablesPlaying(event), event.rounds.length];
  if (playing > 0 && round >= event.plannedRounds)
    return sentencesText([stillPlayingText(playing), t("you.lastRound")]);
  const wait = playing > 0 ? stillPlayingText(playing) : t("you.organiserStarts", { round: round + 1 });
  return sentencesText([wait, t("you.keepOpen")]);
}

/** Where a player stands while they are not at a table, as told to them. */
export function placeOf(event: Tournament, { player, status }: Entry, nameOf: NameOf): Place {
  const standing = event.rounds.length > 0 ? event.standings.find((each) => each.player === player) : undefined;
  const score = standing
    ? t("you.score", { place: placeText(standing.rank), points: pointsInWords(standing.points) })
    : "";
  const pairing = pairingOf(event, player);
  const result = pairing ? ownResultText(pairing, player, nameOf) : "";
  const place = (headline: string, outlook: string, isExpected = false) => ({ headline, outlook, score, isExpected });

  if (event.over)
    return place(
      standing
        ? t("you.finished", { place: placeText(standing.rank), players: event.standings.length })
        : t("you.over"),
      result,
    );
  if (status === "waiting") return place(t("you.waiting"), t("you.waiting.note"), true);
  if (status === "dropped") return place(t("you.dropped"), t("you.dropped.note"));
  if (status === "left") return place(t("you.left"), "");
  if (standing?.eliminated) return place(t("you.out"), sentencesText([result, t("you.out.note")]));
  const outlook = sentencesText([nextInBracket(event, player, nameOf), waitText(event)]);
  return place(result.replace(/[.。]$/, "") || t("you.in"), outlook, true);
}
