import type { SeriesAnswer } from "@hvt/protocol";
import { seriesResultAt } from "@hvt/rules";
import { Router } from "express";
import { isId } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import { tokenOf } from "../http/requests.ts";
import { admit, findSeat, recordFor } from "../match/access.ts";
import type { Match } from "../match/match.ts";
import { contestWinner, isBetweenLegs, legOf } from "../match/series.ts";
import type { Matches } from "../matches/service.ts";

function seriesAnswer(first: Match, second: Match | null, token: string | undefined): SeriesAnswer {
  const last = second ?? first;
  const legs = second ? [first, second] : [first];
  // A device that was added in one leg holds a token that the other does not know.
  const seat = findSeat(last, token) ?? admit(first, token);
  const result = seriesResultAt(last.position);
  const winner = last.seats.findIndex(({ side }) => side === contestWinner(last));
  return {
    legs: legs.map(({ id }) => id),
    records: legs.map((leg) => recordFor(leg, seat)),
    over: result !== null,
    winner: winner < 0 ? null : winner,
    decidedBy: last.record.void ? null : (result?.decidedBy ?? null),
  };
}

/** A series is stored as its legs, and goes by the id of the first. */
export function seriesRoutes(matches: Matches): Router {
  return Router().get("/series/:id", async (request, response) => {
    const { id } = request.params;
    const first = isId(id) ? await matches.find(id) : null;
    if (!first || legOf(first) !== 1) throw new Refused(404, { kind: "no-such-series" });
    const second = isBetweenLegs(first) && first.next ? await matches.read(first.next) : null;
    response.json(seriesAnswer(first, second, tokenOf(request)));
  });
}
