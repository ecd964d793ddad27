import type { MatchConnection } from "@hvt/client";
import type { MatchView } from "@hvt/protocol";
import { mayCommand } from "@hvt/rules";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/live";
import { ownSeat, playingSeat } from "../session/own-seat.ts";
import type { Crew } from "../table/state/table.ts";
import { notifyRefusal } from "../ui/notice.ts";
import { isolate } from "../ui/wording.ts";

export function crewOf(view: MatchView, connection: MatchConnection): Crew | undefined {
  const { record, seats, seat } = view;
  if (record.mode !== "coop") return undefined;
  const me = ownSeat(view);
  const playing = playingSeat(view) !== undefined;
  const nameOf = (player: (typeof seats)[number]) => (player === me ? common("you") : isolate(player.name));
  return {
    seat,
    someoneLeft: seats.some(({ left }) => left),
    mayCommand: (step) => playing && seat !== null && mayCommand(seats, seat, step),
    ownerOf(operator) {
      const owner = seats.find(({ operators }) => operators.includes(operator));
      if (!owner) return "";
      return owner.away ? t("crew.away", { name: nameOf(owner) }) : nameOf(owner);
    },
    suggestersOf: (operator) => seats.filter(({ suggests }) => suggests === operator).map(nameOf),
    mySuggestion: me?.suggests || null,
    suggest: playing
      ? (operator, at) => void connection.request("suggest", { at, operator }).then(notifyRefusal)
      : undefined,
  };
}
