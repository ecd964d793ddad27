import type { MoveRequest } from "@hvt/protocol";
import { actorOf, apply, mayCommand, type Step } from "@hvt/rules";
import { orRefuse, Refused } from "../refused.ts";
import type { World } from "./chance.ts";
import { isOutOfTime, passClock, sideToMove } from "./clock.ts";
import { assignOperators, stayers } from "./coop.ts";
import { newSecret } from "./keys.ts";
import { playerAt, statusOf, type Match } from "./match.ts";

function append(match: Match, step: Step): Match {
  const position = orRefuse(apply(match.position, step));
  return { ...match, position, record: { ...match.record, steps: [...match.record.steps, step] } };
}

function runChance(match: Match, world: World): Match {
  const { pickedTeam, position } = match;
  const step =
    pickedTeam && position.phase.kind === "team" ? ({ type: "team", cards: pickedTeam } as const) : world.chance(match);
  return step ? runChance(append(match, step), world) : match;
}

/** Adds a step, or with none deals the match, and then all that follows up to the next decision. */
export function advance(match: Match, step: Step | null, world: World): Match {
  const played = assignOperators(runChance(step ? append(match, step) : match, world));
  const nextSecret = statusOf(played) === "over" ? newSecret() : null;
  return { ...passClock(match, played, world.now), movedAt: world.now, nextSecret };
}

export function timeOut(match: Match, world: World): Match {
  const side = sideToMove(match);
  return side ? advance(match, { type: "forfeit", side, reason: "timeout" }, world) : match;
}

export interface Move extends MoveRequest {
  readonly seat: number;
  /** The seats that have been away long enough for their operators to be anyone's. */
  readonly away: ReadonlySet<number>;
}

function whyNotMove(match: Match, { seat, at, step, away }: Move, now: number): string | null {
  const { side } = playerAt(match, seat);
  const status = statusOf(match);
  if (status === "lobby") return "The match has not started.";
  if (status === "over") return "The match is over.";
  if (isOutOfTime(match, now)) return "The clock has run out.";
  const { length } = match.record.steps;
  if (at !== length) return `That move is stale: it answers step ${at}, and the match is at step ${length}.`;
  if (step.type === "forfeit") {
    if (step.reason !== "resign") return "Only the server can call a time-out.";
    if (step.side !== side) return "You can resign only for your own side.";
    const teammates = match.position.mode === "coop" && stayers(match).length > 1;
    return teammates ? "Only the last player can resign a co-op mission. Leave it instead." : null;
  }
  if (actorOf(match.position) !== side) return "It is not your turn.";
  const owners = match.seats.map(({ operators }, index) => ({ operators, away: away.has(index) }));
  return mayCommand(owners, seat, step) ? null : "That operator belongs to another player.";
}

/** The seat and the turn are checked before legality, since "not in the hand" would tell an opponent what is. */
export function playMove(match: Match, move: Move, world: World): Match {
  const reason = whyNotMove(match, move, world.now);
  if (reason) throw new Refused(409, reason);
  return advance(match, move.step, world);
}
