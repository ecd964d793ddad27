import {
  SYSTEMS,
  type EntryStatus,
  type Pairing,
  type TournamentSheet,
  type TournamentStanding,
  type TournamentSummary,
} from "@hvt/protocol";
import { percentText, wordsFor } from "@hvt/text";
import { t } from "@hvt/text/words/pairings";
import { isolate } from "../ui/wording.ts";
import { bracketDepth } from "./bracket.ts";
import { opponentIn, outcomeFor } from "./facts.ts";

export const SYSTEM_NAMES = wordsFor(SYSTEMS, (system) => t(`system.${system}`));
export const SYSTEM_RULES = wordsFor(SYSTEMS, (system) => t(`systemRule.${system}`));

type NameOf = (player: string | null) => string;

export function endedUnplayedText(): string {
  return t("endedUnplayed");
}

export function pointsText(points: number): string {
  return points % 1 === 0 ? String(points) : `${Math.floor(points) || ""}½`;
}

/** Half a point is singular, and one and a half are plural. */
export function pointsInWords(points: number): string {
  return t("points", { points: pointsText(points), count: Math.ceil(points) });
}

/** With a decimal, since places can hang on it. */
export function accuracyText(accuracy: number | null): string {
  return accuracy === null ? "–" : percentText(accuracy, 1);
}

export function placeText(rank: number): string {
  return t("place", { rank });
}

const LAST_ROUNDS = ["final", "semi", "quarter"] as const;

/** Rounds count from 1. */
export function roundName(event: Pick<TournamentSheet, "system" | "rounds">, round: number): string {
  const isBracket = event.system === "knockout" && event.rounds.length > 0;
  const name = isBracket ? LAST_ROUNDS[bracketDepth(event) - round] : undefined;
  return name ? t(`round.${name}`) : t("round", { round });
}

export function stageOf({ over, round }: Pick<TournamentSummary, "over" | "round">): string {
  return over ? t("stage.over") : round === 0 ? t("stage.checkIn") : t("round", { round });
}

/** How a table stands, in a few words. The voice `decidedBy` suits the loser's list of results as well as the winner's. */
export function resultText({ result, decidedBy, players }: Pairing, voice: "wonBy" | "decidedBy" = "wonBy"): string {
  if (result === "neither" && players[1] === null) return t("result.noPoint");
  if (result === "neither" && decidedBy === "no-show") return t("result.neitherCame");
  if (result === "win" && decidedBy) return t(voice === "wonBy" ? `wonBy.${decidedBy}` : `decidedBy.${decidedBy}`);
  return t(`result.${result}`);
}

/** How a pairing went, told to one of its players. */
export function ownResultText(pairing: Pairing, player: string, nameOf: NameOf): string {
  const { result, decidedBy, corrected } = pairing;
  const [outcome, other] = [outcomeFor(pairing, player), isolate(nameOf(opponentIn(pairing, player)))];
  if (outcome === "bye") return t("own.bye");
  if (pairing.players[1] === null) return t("own.byeTaken");
  if (outcome === "playing") return t("own.playing", { other });
  if (corrected) return result === "neither" ? t("own.set.neither") : t(`own.set.${outcome}`, { other });
  if (outcome === "drew") return t("own.drew", { other });
  if (decidedBy === "no-show" || decidedBy === "accuracy" || decidedBy === "seed")
    return t(`own.${decidedBy}.${outcome}`, { other });
  if (result === "neither") return t("own.neither", { other });
  if (decidedBy === "dropped" && outcome === "won") return t("own.withdrawn", { other });
  return t(`own.${outcome}`, { other });
}

/** Why one player stands above the next, who has as many points. Empty if their points differ. */
export function tieText(above: TournamentStanding, below: TournamentStanding): string {
  if (above.points !== below.points) return "";
  const names = { one: isolate(above.name), other: isolate(below.name) };
  if (!above.aheadBy) return t("tie.level", { ...names, place: placeText(above.rank) });
  if (above.aheadBy === "bracket") return t("tie.bracket", names);
  if (above.aheadBy === "opponents")
    return t("tie.opponents", {
      ...names,
      more: pointsText(above.opponentsPoints),
      less: pointsText(below.opponentsPoints),
    });
  const figures = { ...names, more: accuracyText(above.accuracy), less: accuracyText(below.accuracy) };
  return t(below.accuracy === null ? "tie.onlyAccuracy" : "tie.accuracy", figures);
}

export function stillPlayingText(tables: number): string {
  return t("stillPlaying", { tables });
}

/** What a player is told when their status changes, unless it may have been their own doing. */
export function entryNews(before: EntryStatus | undefined, now: EntryStatus | undefined): string {
  if (before && now === "dropped") return t("news.dropped");
  if (now !== "in") return "";
  if (before === "dropped") return t("news.readmitted");
  return before === "waiting" ? t("news.admitted") : "";
}
