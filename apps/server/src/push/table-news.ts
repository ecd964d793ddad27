import { otherSide } from "@hvt/rules";
import { deadlineNotice, endNotice, joinedNotice, rematchNotice, turnNotice } from "@hvt/text";
import { DAY, MINUTE, SECOND } from "../common/time.ts";
import type { Notice } from "../jobs/notices.ts";
import { runsOutAt } from "../match/clock.ts";
import { isAwaitedNow } from "../match/delegate.ts";
import { hasMoved, statusOf, stayers, type Match, type Seat } from "../match/match.ts";
import { isOffering } from "../match/rematch.ts";
import { contestWinner, isBetweenLegs, legOf } from "../match/series.ts";

/** Time for a page to follow its players to their next table, and to say that it is being looked at. */
const SETTLE_MS = 3 * SECOND;
/** In a live game, a turn is news only once it has been left waiting, and then not often. */
const LIVE_TURN = { afterMs: 15 * SECOND, restMs: 5 * MINUTE };
/** A reminder comes when this share of a slow move's time is left. */
const REMINDER_SHARE = 1 / 4;

/** One kind of thing that a player is told about their table. It is written from public facts alone. */
export interface TableNews {
  /** If this change calls for telling the seat, the milliseconds to wait first. A new match has no `before`. */
  dueIn(before: Match | null, match: Match, index: number): number | null;
  /** What to say as things stand now: `null` if nothing any more, or the milliseconds to wait. */
  tell(match: Match, seat: Seat, uptime: number): Omit<Notice, "path"> | number | null;
}

const othersThan = (match: Match, seat: Seat) => stayers(match).filter((other) => other !== seat);
const namesOf = (seats: readonly Seat[]) => seats.map(({ name }) => name);
const isSlow = ({ terms }: Match) => terms.daysPerMove !== null;
const awaits = (match: Match | null, index: number) => match !== null && isAwaitedNow(match, match.seats[index]);
const hasGrown = (before: Match | null, match: Match) => before !== null && match.seats.length > before.seats.length;
const reminderMs = ({ terms }: Match) => (terms.daysPerMove ?? 0) * DAY * REMINDER_SHARE;

const joined: TableNews = {
  dueIn: (before, match, index) => (hasGrown(before, match) && before?.seats[index] ? SETTLE_MS : null),
  tell(match, seat) {
    const newcomer = othersThan(match, seat).at(-1);
    if (!newcomer || statusOf(match) === "over" || hasMoved(match, seat.side)) return null;
    const stage = statusOf(match) === "lobby" ? "lobby" : isAwaitedNow(match, seat) ? "your-turn" : "their-turn";
    return { words: () => joinedNotice(newcomer.name, stage) };
  },
};

const turn: TableNews = {
  dueIn(before, match, index) {
    if (!awaits(match, index) || awaits(before, index) || hasGrown(before, match)) return null;
    // Whoever plays a bot, or alone, knows that it is their turn.
    if (match.seats.length < 2 || match.seats.some(({ bot }) => bot)) return null;
    return isSlow(match) ? SETTLE_MS : LIVE_TURN.afterMs;
  },
  tell(match, seat, uptime) {
    if (!isAwaitedNow(match, seat)) return null;
    const leftMs = runsOutAt(match) - uptime;
    const others = namesOf(othersThan(match, seat));
    return {
      words: () => turnNotice(others, legOf(match), isSlow(match) ? leftMs : null),
      ...(leftMs < Infinity && { lifetimeMs: Math.max(0, leftMs) }),
      ...(!isSlow(match) && { restMs: LIVE_TURN.restMs }),
    };
  },
};

const deadline: TableNews = {
  dueIn(before, match, index) {
    if (!isSlow(match) || !awaits(match, index)) return null;
    const isNew = before?.turnStartsAt !== match.turnStartsAt || !awaits(before, index);
    // It looks at once, and `tell` says how long to wait, which an outage may change.
    return isNew ? SETTLE_MS : null;
  },
  tell(match, seat, uptime) {
    const leftMs = runsOutAt(match) - uptime;
    if (!isSlow(match) || !isAwaitedNow(match, seat) || leftMs <= 0) return null;
    if (leftMs > reminderMs(match)) return leftMs - reminderMs(match);
    return { words: () => deadlineNotice(namesOf(othersThan(match, seat)), leftMs), lifetimeMs: leftMs };
  },
};

function offersTo(match: Match | null, seat: Seat | undefined): Seat[] {
  if (!match || !seat || match.next || isOffering(seat) || isBetweenLegs(match)) return [];
  return othersThan(match, seat).filter(isOffering);
}

const rematch: TableNews = {
  dueIn(before, match, index) {
    if (statusOf(match) !== "over") return null;
    const [was, now] = [offersTo(before, before?.seats[index]), offersTo(match, match.seats[index])];
    return was.length === 0 && now.length > 0 ? SETTLE_MS : null;
  },
  tell(match, seat) {
    const [offer] = offersTo(match, seat);
    if (!offer) return null;
    // The rest keeps an offer that is made and withdrawn over and over from ringing each time.
    return {
      words: () => rematchNotice(offer.name),
      restMs: MINUTE,
      ...(!offer.offerStands && { lifetimeMs: 5 * MINUTE }),
    };
  },
};

/** A slow game can end with a player away for days, as when the bot has made their last moves. */
const end: TableNews = {
  dueIn(before, match, index) {
    if (!isSlow(match) || statusOf(match) !== "over" || !before || statusOf(before) === "over") return null;
    const last = match.record.steps.at(-1);
    const resigned = last?.type === "forfeit" && last.reason === "resign" && last.side === match.seats[index]?.side;
    return isBetweenLegs(match) || resigned ? null : SETTLE_MS;
  },
  tell(match, seat) {
    if (match.next || match.record.void) return null;
    const winner = contestWinner(match);
    const result = winner === seat.side ? "won" : winner === otherSide(seat.side) ? "lost" : "drawn";
    return { words: () => endNotice(namesOf(othersThan(match, seat)), result, match.seriesId !== null) };
  },
};

export const TABLE_NEWS = { joined, turn, deadline, rematch, end };
