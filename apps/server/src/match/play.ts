import { showTime, type MoveRequest, type Reason } from "@hvt/protocol";
import { actorOf, apply, mayCommand, type Step, type StepOf } from "@hvt/rules";
import { orRefuse, Refused } from "../common/refused.ts";
import { isAway } from "./away.ts";
import { chargedClock, runsOutAt } from "./clock.ts";
import { assignOperators } from "./coop.ts";
import { playerAt, statusOf, stayers, type Match } from "./match.ts";
import type { World } from "./world.ts";

function append(match: Match, step: Step): Match {
  const position = orRefuse(apply(match.position, step));
  return { ...match, position, record: { ...match.record, steps: [...match.record.steps, step] } };
}

function runChance(match: Match, world: World): Match {
  const cards = match.position.phase.kind === "team" ? match.terms.pickedTeam : null;
  const step = cards ? ({ type: "team", cards } as const) : world.chance(match);
  return step ? runChance(append(match, step), world) : match;
}

/** Adds these steps, and then all that follows up to the next decision. With no steps, it deals the match. */
export function advance(match: Match, steps: readonly Step[], world: World): Match {
  const played = assignOperators(runChance(steps.reduce(append, match), world));
  const isOver = statusOf(played) === "over";
  return {
    ...played,
    movedAt: world.now,
    turnStartsAt: world.uptime + (isOver ? 0 : showTime(played.record.steps.slice(match.record.steps.length))),
    clock: chargedClock(match, world),
    nextSecret: isOver ? world.newSecret() : null,
  };
}

function whyNotResign(match: Match, seat: number, { side, reason }: StepOf<"forfeit">): Reason | null {
  if (reason !== "resign") return { kind: "timeout-by-player" };
  if (side !== playerAt(match, seat).side) return { kind: "resign-other-side" };
  return match.position.mode === "coop" && stayers(match).length > 1 ? { kind: "resign-with-teammates" } : null;
}

function whyNotMove(match: Match, seat: number, { at, step }: MoveRequest, { uptime }: World): Reason | null {
  const { side } = playerAt(match, seat);
  const status = statusOf(match);
  if (status === "lobby") return { kind: "not-started" };
  if (status === "over") return { kind: "match-over" };
  if (uptime >= runsOutAt(match)) return { kind: "out-of-time" };
  const { length } = match.record.steps;
  if (at > length) return { kind: "move-ahead", values: { at, length } };
  // A resignation means the same whatever move it has crossed.
  if (step.type === "forfeit") return whyNotResign(match, seat, step);
  if (at < length) return { kind: match.position.mode === "coop" ? "teammate-first" : "already-decided" };
  if (actorOf(match.position) !== side) return { kind: "not-your-turn" };
  const owners = match.seats.map((each) => ({ operators: each.operators, away: isAway(each, uptime) }));
  return mayCommand(owners, seat, step) ? null : { kind: "not-your-operator" };
}

/** The seat and the turn are checked before legality, since "not in the hand" would tell an opponent what is. */
export function playMove(match: Match, seat: number, move: MoveRequest, world: World): Match {
  const reason = whyNotMove(match, seat, move, world);
  if (reason) throw new Refused(409, reason);
  return advance(match, [move.step], world);
}
