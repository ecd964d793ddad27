import type { MoveRequest } from "@hvt/protocol";
import { actorOf, apply, type Step } from "@hvt/rules";
import { orRefuse, Refused } from "../refused.ts";
import type { Chance } from "./chance.ts";
import { statusOf, type Match, type Seat } from "./match.ts";

function append(match: Match, step: Step): Match {
  const position = orRefuse(apply(match.position, step));
  return { ...match, position, record: { ...match.record, steps: [...match.record.steps, step] } };
}

/** Adds every chance step up to the next decision. */
export function runChance(match: Match, chance: Chance): Match {
  const step = chance(match);
  return step ? runChance(append(match, step), chance) : match;
}

function whyNotMove(match: Match, { side }: Seat, { at, step }: MoveRequest): string | null {
  const status = statusOf(match);
  if (status === "lobby") return "The match has not started.";
  if (status === "over") return "The match is over.";
  const { length } = match.record.steps;
  if (at !== length) return `That move is stale: it answers step ${at}, and the match is at step ${length}.`;
  if (step.type !== "forfeit") return actorOf(match.position) === side ? null : "It is not your turn.";
  if (step.reason !== "resign") return "Only the server can call a time-out.";
  return step.side === side ? null : "You can resign only for your own side.";
}

/** The seat and the turn are checked before legality, since "not in the hand" would tell an opponent what is. */
export function playMove(match: Match, seat: Seat, move: MoveRequest, chance: Chance): Match {
  const reason = whyNotMove(match, seat, move);
  if (reason) throw new Refused(409, reason);
  return runChance(append(match, move.step), chance);
}
