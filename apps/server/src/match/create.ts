import { BOT_NAMES, seatName } from "@hvt/protocol";
import { optionsInForce, RECORD_FORMAT, startingPosition, type Settings, type Side } from "@hvt/rules";
import type { Strength } from "@hvt/solver";
import { fullClock } from "./clock.ts";
import type { Match, Seat, Terms } from "./match.ts";
import { advance } from "./play.ts";
import type { World } from "./world.ts";

/** Someone who is to be seated. */
export type Entrant = Pick<Seat, "side" | "name"> &
  Partial<Pick<Seat, "bot" | "playerId" | "tokens" | "seed" | "wins" | "acceptsText" | "awaySince">>;

export interface MatchPlan extends Partial<Pick<Match, "id" | "firstId" | "code" | "secret">> {
  readonly settings: Settings;
  readonly terms?: Partial<Terms>;
  /** Each side's seconds. */
  readonly clock?: number | null;
  readonly entrants: readonly Entrant[];
  /** It waits for more players, undealt. */
  readonly lobby?: boolean;
}

const DEFAULT_TERMS: Terms = { spectators: true, listed: false, strangers: false, aids: true, pickedTeam: null };

export function botEntrant(side: Side, bot: Strength): Entrant {
  return { side, name: BOT_NAMES[bot], bot };
}

export function addSeat(match: Match, entrant: Entrant, world: World): Match {
  const taken = match.seats.map(({ name }) => name);
  const bot = entrant.bot ?? null;
  const seat: Seat = {
    side: entrant.side,
    name: seatName(entrant.name, taken),
    bot,
    playerId: entrant.playerId ?? null,
    tokens: entrant.tokens ?? [],
    tickets: [],
    seed: entrant.seed ?? "",
    wins: entrant.wins ?? 0,
    nextSeed: null,
    offerEnding: null,
    acceptsText: entrant.acceptsText ?? !match.terms.strangers,
    operators: [],
    left: false,
    awaySince: bot ? null : (entrant.awaySince ?? world.uptime),
    gifts: 0,
  };
  return { ...match, seats: [...match.seats, seat] };
}

/** The one place where a match is put together, whether for an invite, the queue, two bots or a rematch. */
export function createMatch(plan: MatchPlan, world: World): Match {
  const { settings, id = world.newId(), entrants } = plan;
  const { mode, difficulty } = settings;
  const empty: Match = {
    id,
    revision: 0,
    firstId: plan.firstId ?? id,
    next: null,
    code: plan.code ?? null,
    secret: plan.secret ?? world.newSecret(),
    nextSecret: null,
    createdAt: world.now,
    movedAt: world.now,
    turnStartsAt: world.uptime,
    terms: { ...DEFAULT_TERMS, ...plan.terms },
    clock: plan.clock ? fullClock(plan.clock) : null,
    seats: [],
    record: { format: RECORD_FORMAT, mode, difficulty, options: optionsInForce(settings), steps: [] },
    position: startingPosition(settings),
  };
  const seated = entrants.reduce((match, entrant) => addSeat(match, entrant, world), empty);
  return plan.lobby ? seated : advance(seated, null, world);
}
