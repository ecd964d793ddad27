import type { MatchRecord, Side } from "@hvt/rules";
import { shownName } from "./players.ts";
import { namesText } from "./translation/formats.ts";
import { t } from "./words/madeUpNames.ts";

export type Names = Readonly<Record<Side, string>>;

export function sideNames({ players = [] }: MatchRecord): Names {
  const on = (side: Side) => {
    const names = players.flatMap((player) => (player.side === side ? shownName(player.name) : []));
    return namesText(names) || t(`side.${side}`);
  };
  return { operators: on("operators"), hvt: on("hvt") };
}
