import { actorOf, type Side } from "@hvt/rules";
import { tell, type Line } from "@hvt/text";
import type { FoldedMatch } from "../../session/record.ts";
import { isolate } from "../../ui/wording.ts";

/** How many steps a player must have seen, on one device or another, to have made their own last move. */
export function stepsUpToOwnMove({ record, moments }: FoldedMatch, side: Side): number {
  const isOwn = ({ before, step }: FoldedMatch["moments"][number], index: number) =>
    step.type === "forfeit"
      ? step.reason === "resign" && step.side === side
      : actorOf(before) === side && index >= (record.carried ?? 0) && !record.delegated?.includes(index);
  return moments.findLastIndex(isOwn) + 1;
}

/** The log of what this side's player has not seen. Dice alone, such as the deal, are no news. */
export function missedLines(match: FoldedMatch, side: Side, seen = 0): Line[] {
  const { record, moments } = match;
  const from = Math.max(seen, stepsUpToOwnMove(match, side));
  const hasNews = moments.slice(Math.max(from, record.carried ?? 0)).some(({ before }) => actorOf(before) !== "chance");
  if (!hasNews) return [];
  const players = record.players?.map((player) => ({ ...player, name: isolate(player.name) }));
  return tell({ ...record, players }, moments).filter(({ step }) => step >= from);
}
