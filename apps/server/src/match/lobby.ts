import { isListable, LOBBY_DAYS, type CreateOrder, type Invite, type Reason } from "@hvt/protocol";
import {
  commitmentTo,
  COOP_FEWEST_PLAYERS,
  canBeRated,
  coopMostPlayers,
  otherSide,
  pick,
  SIDES,
  startingPosition,
  whyNotSettings,
  whyNotTeam,
  writtenOptions,
  type DeckFile,
  type Side,
} from "@hvt/rules";
import type { Caller } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import { DAY } from "../common/time.ts";
import { admit, findSeat } from "./access.ts";
import { addSeat, botEntrant, type Entrant, type MatchPlan } from "./create.ts";
import { statusOf, stayers, type Match } from "./match.ts";
import { advance } from "./play.ts";
import type { World } from "./world.ts";

export const LOBBY_LIFETIME_MS = LOBBY_DAYS * DAY;

/** A seat that was left is never given out again, so a co-op lobby needs a bound of its own. */
const MOST_SEATS_EVER = 12;

export interface Newcomer {
  readonly name: string;
  readonly tokenHash: string;
  readonly seed?: string;
  readonly caller?: Caller | null;
}

export function entrantOf({ name, tokenHash, seed, caller }: Newcomer, side: Side): Entrant {
  const owner = caller && {
    playerId: caller.playerId,
    handle: caller.handle,
    sessions: { [tokenHash]: caller.sessionId },
  };
  return { side, name, seed, tokens: [tokenHash], ...owner };
}

function requireRatedPlayer({ caller }: Newcomer, seats: Match["seats"]): void {
  if (!caller) throw new Refused(400, { kind: "rated-needs-player" });
  if (seats.some(({ playerId }) => playerId === caller.playerId))
    throw new Refused(409, { kind: "rated-against-self" });
}

/** A request for a match, with the deck that it names. */
type Order = Omit<CreateOrder, "deck"> & { readonly deck?: DeckFile };

function whyNotOrder(order: Order): Reason | null {
  if (order.listed && !order.spectators) return { kind: "listed-but-closed" };
  if (order.opponent === "bot" && order.mode === "coop") return { kind: "bot-outside-duel" };
  if (order.legs === 2 && order.mode !== "duel") return { kind: "series-outside-duel" };
  if (order.daysPerMove && order.clock) return { kind: "slow-with-clock" };
  if (order.daysPerMove && order.mode !== "duel") return { kind: "slow-outside-duel" };
  if (order.team && order.mode === "duel") return { kind: "picked-team-in-duel" };
  if (order.deck && order.rated) return { kind: "rated-on-deck" };
  if (order.deck && order.listed && !isListable(order.deck)) return { kind: "deck-too-large-to-list" };
  if (order.rated && !canBeRated(order, order.legs)) return { kind: "rated-needs-versus" };
  const position = startingPosition(order);
  return whyNotSettings(position) ?? (order.team ? whyNotTeam(position, order.team) : null);
}

/** A solo mission and a duel with a bot are dealt at once. Any other match waits as a lobby. */
export function planFor(order: Order, host: Newcomer, { random }: World): MatchPlan {
  const reason = whyNotOrder(order);
  if (reason) throw new Refused(400, reason);
  const { mode, spectators, listed, aids, rated, team: pickedTeam = null, clock, daysPerMove = null } = order;
  if (rated) requireRatedPlayer(host, []);
  const wanted = order.side === "random" ? pick(SIDES, random) : order.side;
  const side = mode === "duel" ? wanted : "operators";
  const bots = mode === "duel" && order.opponent === "bot" ? [botEntrant(otherSide(side), order.strength)] : [];
  return {
    settings: order,
    deck: order.deck,
    terms: { spectators, listed, aids: aids && !rated, rated, daysPerMove, pickedTeam },
    clock,
    ...(order.legs === 2 && { series: "new" }),
    entrants: [entrantOf(host, side), ...bots],
    lobby: mode !== "solo" && bots.length === 0,
  };
}

export function hasExpired(match: Match, now: number): boolean {
  return statusOf(match) === "lobby" && now - match.createdAt > LOBBY_LIFETIME_MS;
}

function freeSide(match: Match): Side | null {
  const { seats, position } = match;
  if (!seats[0] || statusOf(match) !== "lobby") return null;
  if (position.mode === "duel") return otherSide(seats[0].side);
  const hasRoom = stayers(match).length < coopMostPlayers(position) && seats.length < MOST_SEATS_EVER;
  return hasRoom ? "operators" : null;
}

function idIfVisible(match: Match, token?: string): { id?: string } {
  return match.terms.spectators || findSeat(match, token) !== null ? { id: match.id } : {};
}

export function inviteTo(match: Match, token: string | undefined): Invite {
  if (token !== undefined) admit(match, token);
  const { mode, difficulty, options } = match.position;
  const { spectators, aids, rated, daysPerMove } = match.terms;
  const [host] = stayers(match);
  return {
    mode,
    difficulty,
    options: writtenOptions(options),
    ...(match.record.deck && { deck: match.record.deck }),
    legs: match.seriesId ? 2 : 1,
    spectators,
    aids,
    rated,
    clock: match.clock?.seconds ?? null,
    ...(daysPerMove && { daysPerMove }),
    commitment: commitmentTo(match.secret),
    host: host?.name ?? "",
    ...(host?.handle && { hostHandle: host.handle }),
    side: freeSide(match),
    ...idIfVisible(match, token),
  };
}

/** A duel is dealt as soon as both seats are taken. A guest who is already seated is asking again, and keeps that seat. */
export function seatGuest(match: Match, guest: Newcomer, world: World): Match {
  if (match.seats.some(({ tokens }) => tokens.includes(guest.tokenHash))) return match;
  const side = freeSide(match);
  if (!side) throw new Refused(409, { kind: "seats-taken" }, idIfVisible(match));
  if (match.terms.rated) requireRatedPlayer(guest, match.seats);
  const seated = addSeat(match, entrantOf(guest, side), world);
  return match.position.mode === "duel" ? advance(seated, [], world) : seated;
}

/** The host is the first player who has not left. */
export function requireHostOfLobby(match: Match, seat: number): void {
  if (statusOf(match) !== "lobby") throw new Refused(409, { kind: "already-begun" });
  if (match.seats[seat] !== stayers(match)[0]) throw new Refused(403, { kind: "host-only" });
}

export function startMission(match: Match, seat: number, world: World): Match {
  requireHostOfLobby(match, seat);
  if (stayers(match).length < COOP_FEWEST_PLAYERS) throw new Refused(409, { kind: "needs-second-player" });
  return advance(match, [], world);
}
