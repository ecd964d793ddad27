import { BOT_NAMES, seatName } from "@hvt/protocol";
import { optionsInForce, RECORD_FORMAT, startingPosition, type Settings, type Side } from "@hvt/rules";
import type { Strength } from "@hvt/solver";
import { newId, newSecret } from "./keys.ts";
import type { Match, Seat } from "./match.ts";

/** A match with no seats and no steps, private and without a clock. */
export function blankMatch(settings: Settings, now: number): Match {
  const { mode, difficulty } = settings;
  return {
    id: newId(),
    revision: 0,
    code: null,
    secret: newSecret(),
    nextSecret: null,
    createdAt: now,
    movedAt: now,
    spectators: true,
    listed: false,
    strangers: false,
    pickedTeam: null,
    clock: null,
    seats: [],
    next: null,
    record: { format: RECORD_FORMAT, mode, difficulty, options: optionsInForce(settings), steps: [] },
    position: startingPosition(settings),
  };
}

export interface Newcomer {
  readonly name: string;
  readonly tokenHash: string;
  readonly seed?: string;
}

function addSeat(match: Match, seat: Pick<Seat, "side" | "name" | "tokens" | "seed" | "bot">): Match {
  const name = seatName(
    seat.name,
    match.seats.map((other) => other.name),
  );
  const added: Seat = {
    ...seat,
    name,
    wins: 0,
    nextSeed: null,
    acceptsText: !match.strangers,
    operators: [],
    left: false,
  };
  return { ...match, seats: [...match.seats, added] };
}

export function seatPlayer(match: Match, side: Side, { name, tokenHash, seed = "" }: Newcomer): Match {
  return addSeat(match, { side, name, tokens: [tokenHash], seed });
}

export function seatBot(match: Match, side: Side, bot: Strength): Match {
  return addSeat(match, { side, name: BOT_NAMES[bot], tokens: [], seed: "", bot });
}
