import { BOT_NAMES, seatName } from "@hvt/protocol";
import {
  onDeck,
  optionsInForce,
  startingPosition,
  writtenOptions,
  type DeckFile,
  type Settings,
  type Side,
  type Standing,
  type Step,
} from "@hvt/rules";
import type { Strength } from "@hvt/solver";
import { fullClock } from "./clock.ts";
import type { Match, Seat, Terms } from "./match.ts";
import { advance } from "./play.ts";
import type { World } from "./world.ts";

/** Someone who is to be seated. */
export type Entrant = Pick<Seat, "side" | "name"> &
  Partial<Pick<Seat, "bot" | "tokens" | "identity" | "seed" | "wins" | "acceptsText" | "awaySince">> &
  Partial<Pick<Seat, "playerId" | "handle" | "rated" | "sessions" | "tickets">>;

export interface MatchPlan extends Partial<Pick<Match, "id" | "firstId" | "code" | "secret">> {
  readonly settings: Settings;
  /** It must have been published. */
  readonly deck?: DeckFile;
  readonly terms?: Partial<Terms>;
  /** Each side's seconds. */
  readonly clock?: number | null;
  /** The clock runs from the deal, whether or not the players have come. */
  readonly clockRuns?: boolean;
  /** It begins a series, or it is the second leg of this one. */
  readonly series?: "new" | { readonly id: string; readonly firstLeg: Standing };
  /** Set-up steps that are given, and not rolled. */
  readonly carried?: readonly Step[];
  readonly entrants: readonly Entrant[];
  /** It waits for more players, undealt. */
  readonly lobby?: boolean;
}

const DEFAULT_TERMS: Terms = {
  spectators: true,
  listed: false,
  strangers: false,
  aids: true,
  rated: false,
  daysPerMove: null,
  pickedTeam: null,
};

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
    handle: entrant.handle ?? null,
    rated: entrant.rated ?? (match.terms.rated && Boolean(entrant.playerId)),
    tokens: entrant.tokens ?? [],
    sessions: entrant.sessions ?? {},
    identity: entrant.identity ?? entrant.tokens?.[0] ?? "",
    tickets: entrant.tickets ?? [],
    seed: entrant.seed ?? "",
    wins: entrant.wins ?? 0,
    nextSeed: null,
    offerStands: false,
    offerEnding: null,
    acceptsText: entrant.acceptsText ?? !match.terms.strangers,
    operators: [],
    left: false,
    awaySince: bot ? null : (entrant.awaySince ?? world.uptime),
    gifts: 0,
    delegates: false,
  };
  return { ...match, seats: [...match.seats, seat] };
}

/** The one place where a match is put together, whether for an invite, the queue, two bots or a rematch. */
export function createMatch(plan: MatchPlan, world: World): Match {
  const { settings, id = world.newId(), entrants, series, carried = [] } = plan;
  const { mode, difficulty } = settings;
  const earlier = series === "new" ? undefined : series;
  const head = {
    ...onDeck(plan.deck),
    mode,
    difficulty,
    options: writtenOptions(optionsInForce(settings)),
    ...(carried.length > 0 && { carried: carried.length }),
    ...(earlier && { firstLeg: earlier.firstLeg }),
  };
  const empty: Match = {
    id,
    revision: 0,
    firstId: plan.firstId ?? id,
    seriesId: series ? (earlier?.id ?? id) : null,
    next: null,
    code: plan.code ?? null,
    secret: plan.secret ?? world.newSecret(),
    nextSecret: null,
    createdAt: world.now,
    movedAt: world.now,
    turnStartsAt: world.uptime,
    terms: { ...DEFAULT_TERMS, ...plan.terms },
    clock: plan.clock ? fullClock(plan.clock, plan.clockRuns) : null,
    seats: [],
    record: { ...head, steps: [] },
    position: startingPosition(head),
  };
  const seated = entrants.reduce((match, entrant) => addSeat(match, entrant, world), empty);
  return plan.lobby ? seated : advance(seated, carried, world);
}
