import { allowsText, CLOCK_SECONDS, type MatchView, type SeatView } from "@hvt/protocol";
import { callsign, deckOf } from "@hvt/rules";
import { ownSeat, playingSeat } from "../session/own-seat.ts";
import { isolate } from "../ui/wording.ts";

const LIST = new Intl.ListFormat("en-GB");

export function namesOf(seats: readonly SeatView[]): string {
  return LIST.format(seats.map(({ name }) => isolate(name)));
}

/** The people, other than this connection's own player, who are still in the match. */
export function othersOf(view: MatchView): SeatView[] {
  return view.seats.filter((seat) => seat !== ownSeat(view) && !seat.left && !seat.bot);
}

function giftNews(was: SeatView, seat: SeatView, view: MatchView): string {
  const receiver = view.seats.find(({ side }) => side !== seat.side);
  if (seat.gifts <= was.gifts || !receiver) return "";
  const me = ownSeat(view);
  const seconds = (seat.gifts - was.gifts) * CLOCK_SECONDS.gift;
  return `${seat === me ? "You" : isolate(seat.name)} gave ${receiver === me ? "you" : isolate(receiver.name)} ${seconds} seconds.`;
}

function presenceNews(was: SeatView, seat: SeatView, view: MatchView): string {
  if (view.record.mode !== "coop" || seat === ownSeat(view) || view.next) return "";
  const name = isolate(seat.name);
  if (seat.left) return was.left ? "" : `${name} has left the mission.`;
  if (seat.away === was.away || view.nextCommitment) return "";
  return seat.away ? `${name} is away, so any teammate may play their operators.` : `${name} is back.`;
}

function handNews(was: SeatView, seat: SeatView, view: MatchView): string {
  const gained = seat.operators.filter((operator) => !was.operators.includes(operator));
  if (gained.length === 0) return "";
  const operators = LIST.format(gained.map((operator) => callsign(deckOf(view.record), operator)));
  return `${seat === ownSeat(view) ? "You now command" : `${isolate(seat.name)} now commands`} ${operators}.`;
}

/** What has happened to the people at a table between two views of it, in sentences. */
export function newsBetween(before: MatchView, now: MatchView): string[] {
  return [giftNews, presenceNews, handNews]
    .flatMap((news) =>
      now.seats.map((seat, index) => {
        const was = before.seats[index];
        return was ? news(was, seat, now) : "";
      }),
    )
    .filter(Boolean);
}

/** Where a player stands with a stranger on typed messages, once either has allowed them. */
export function typingText(view: MatchView): string {
  const me = playingSeat(view);
  if (!me || !view.strangers) return "";
  if (allowsText(view.seats)) return "You have both allowed typed messages.";
  const others = othersOf(view);
  if (me.acceptsText) return `${namesOf(others)} has not allowed typed messages.`;
  return others.some(({ acceptsText }) => acceptsText) ? `${namesOf(others)} offers to allow typed messages.` : "";
}

function endedOfferText(view: MatchView): string {
  const ended = view.seats.filter(({ offerEnding, left }) => offerEnding && !left);
  const mine = ended.find((seat) => seat === ownSeat(view));
  const maker = mine ?? ended[0];
  if (!maker) return "";
  const offer = view.record.mode === "duel" ? "offer of a rematch" : "offer to play again";
  const whose = mine ? "Your" : `${isolate(maker.name)}’s`;
  if (maker.offerEnding === "withdrawn")
    return mine ? `You withdrew your ${offer}.` : `${isolate(maker.name)} withdrew the ${offer}.`;
  if (maker.offerEnding === "declined") return `${whose} ${offer} was declined.`;
  return `${whose} ${offer} lapsed while ${mine ? "you were" : "they were"} away.`;
}

function standingOfferText(view: MatchView): string {
  const others = othersOf(view);
  const duel = view.record.mode === "duel";
  if (playingSeat(view)?.wantsRematch) {
    const awaited = others.filter(({ wantsRematch, away }) => !wantsRematch && (duel || !away));
    const gone = awaited.filter(({ connected }) => !connected);
    if (awaited.length === 0) return "";
    if (gone.length === 0) return `Waiting for ${namesOf(awaited)}.`;
    return duel
      ? `Waiting for ${namesOf(awaited)}, who is not connected.`
      : `Waiting for ${namesOf(awaited)}. Unless ${namesOf(gone)} ${gone.length > 1 ? "come" : "comes"} back, the team stops waiting for them shortly.`;
  }
  const ready = namesOf(others.filter(({ wantsRematch }) => wantsRematch));
  return ready && (duel ? `${ready} wants a rematch.` : `Ready to go again: ${ready}.`);
}

/** Who is offering a rematch, and what became of the last offer. */
export function offerText(view: MatchView): string {
  return view.next ? "" : [endedOfferText(view), standingOfferText(view)].filter(Boolean).join(" ");
}

/** Whether someone else's offer waits for this player's answer. */
export function isOfferedRematch(view: MatchView): boolean {
  const unanswered = playingSeat(view)?.wantsRematch === false && !view.next;
  return unanswered && othersOf(view).some(({ wantsRematch }) => wantsRematch);
}
