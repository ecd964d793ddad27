import { memberOf, whyNotInDeck } from "@hvt/rules";
import { Refused } from "../common/refused.ts";
import type { PlayerCommand } from "../match/decide.ts";
import { playerAt, statusOf } from "../match/match.ts";
import type { RequestHandlers } from "../rooms/requests.ts";
import type { Matches } from "./service.ts";
import { requirePlayer, type Table, type Visitor } from "./visitors.ts";

type Handlers = Pick<
  RequestHandlers<Table, Visitor>,
  "move" | "give-time" | "allow-text" | "delegate" | "looking" | "suggest"
>;

export function matchRequests(matches: Matches): Handlers {
  async function send(table: Table, visitor: Visitor, command: PlayerCommand): Promise<undefined> {
    await matches.change(table.match.id, {
      ...command,
      by: { seat: requirePlayer(visitor), tokenHash: visitor.auth?.tokenHash },
    });
  }

  return {
    move: (table, visitor, move) => send(table, visitor, { type: "move", move }),
    "give-time": (table, visitor) => send(table, visitor, { type: "give-time" }),
    "allow-text": (table, visitor, { allow }) => send(table, visitor, { type: "allow-text", allow }),
    delegate: (table, visitor, { on }) => send(table, visitor, { type: "delegate", on }),
    looking(table, visitor, { on }) {
      table.noteLooking(visitor, on);
      return undefined;
    },

    // A suggestion lasts only until the next move, so it is never stored.
    suggest(table, visitor, { at, operator }) {
      const { match } = table;
      const seat = requirePlayer(visitor);
      const unknown = operator === null ? null : whyNotInDeck(match.position.deck, "operator", [operator]);
      if (unknown) throw new Refused(400, unknown);
      playerAt(match, seat);
      if (match.position.mode !== "coop" || statusOf(match) !== "playing")
        throw new Refused(409, { kind: "suggest-outside-coop" });
      if (at !== match.record.steps.length) throw new Refused(409, { kind: "already-decided" });
      if (operator && !memberOf(match.position, operator)) throw new Refused(400, { kind: "suggest-stranger" });
      table.state.seats[seat]?.assign({ suggests: operator ?? "" });
      table.show();
    },
  };
}
