import type { RecordAnswer } from "@hvt/protocol";
import { commitmentTo } from "@hvt/rules";
import { ownerOf, recordFor } from "../match/access.ts";
import { slowFacts } from "../match/clock.ts";
import type { Match } from "../match/match.ts";
import { placeInSeries } from "../match/series.ts";

export function recordAnswer(match: Match, viewer: number | null, uptime: number): RecordAnswer {
  const { next, nextSecret, seats } = match;
  const offers = next ? [] : seats.flatMap(({ nextSeed }, seat) => (nextSeed === null ? [] : seat));
  return {
    ...recordFor(match, viewer),
    ...placeInSeries(match),
    ...slowFacts(match, uptime),
    ...(seats.some(({ delegates }) => delegates) && { delegates: true }),
    ...(match.terms.partOf && { partOf: match.terms.partOf }),
    ...(match.terms.rated && { rated: true }),
    ...(seats.some(({ playerId }) => playerId) && { owners: seats.map(ownerOf) }),
    ...(next && { next }),
    ...(nextSecret && { nextCommitment: commitmentTo(nextSecret) }),
    ...(offers.length > 0 && { offers }),
  };
}
