import { allowsText, CLOCK_SECONDS, type MatchView, type SeatView } from "@hvt/protocol";
import { deckOf } from "@hvt/rules";
import { callsign, DELETED_NAME, listText, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/live";
import { leadsToSecondLeg } from "../session/legs.ts";
import { ownSeat, playingSeat } from "../session/own-seat.ts";
import { isolate } from "../ui/wording.ts";

export function namesOf(seats: readonly SeatView[]): string {
  return listText(seats.map(({ name }) => isolate(name)));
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
  const values = { giver: isolate(seat.name), receiver: isolate(receiver.name), seconds };
  if (seat === me) return t("news.youGave", values);
  return receiver === me ? t("news.gaveYou", values) : t("news.gave", values);
}

function presenceNews(was: SeatView, seat: SeatView, view: MatchView): string {
  if (view.record.mode !== "coop" || seat === ownSeat(view) || view.next) return "";
  const name = isolate(seat.name);
  if (seat.left) return was.left ? "" : t("news.left", { name });
  if (seat.away === was.away || view.nextCommitment) return "";
  return t(seat.away ? "news.away" : "news.back", { name });
}

function handNews(was: SeatView, seat: SeatView, view: MatchView): string {
  const gained = seat.operators.filter((operator) => !was.operators.includes(operator));
  if (gained.length === 0) return "";
  const operators = listText(gained.map((operator) => callsign(deckOf(view.record), operator)));
  return seat === ownSeat(view)
    ? t("news.youCommand", { operators })
    : t("news.commands", { name: isolate(seat.name), operators });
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
  if (allowsText(view.seats)) return t("typing.both");
  const others = othersOf(view);
  if (me.acceptsText) return t("typing.notYet", { name: namesOf(others) });
  return others.some(({ acceptsText }) => acceptsText) ? t("typing.offered", { name: namesOf(others) }) : "";
}

function endedOfferText(view: MatchView): string {
  const ended = view.seats.filter(({ offerEnding, left }) => offerEnding && !left);
  const mine = ended.find((seat) => seat === ownSeat(view));
  const maker = mine ?? ended[0];
  if (!maker?.offerEnding) return "";
  const { mode } = view.record;
  return mine
    ? t(`offer.mine.${maker.offerEnding}`, { mode })
    : t(`offer.theirs.${maker.offerEnding}`, { mode, name: isolate(maker.name) });
}

function standingOfferText(view: MatchView): string {
  const others = othersOf(view);
  const duel = view.record.mode === "duel";
  if (playingSeat(view)?.wantsRematch) {
    const awaited = others.filter(({ wantsRematch, away }) => !wantsRematch && (duel || !away));
    const gone = awaited.filter(({ connected }) => !connected);
    if (awaited.length === 0) return "";
    const names = namesOf(awaited);
    if (gone.length === 0) return t("offer.waiting", { names });
    if (view.daysPerMove) return t("offer.waitingSlowly", { names, days: view.daysPerMove });
    return duel
      ? t("offer.waitingOffline", { names })
      : t("offer.waitingBriefly", { names, gone: namesOf(gone), count: gone.length });
  }
  const ready = namesOf(others.filter(({ wantsRematch }) => wantsRematch));
  return ready && t(duel ? "offer.wanted" : "offer.ready", { names: ready });
}

/** Who is offering a rematch, and what became of the last offer. */
export function offerText(view: MatchView): string {
  if (view.next || leadsToSecondLeg(view)) return "";
  return sentencesText([endedOfferText(view), standingOfferText(view)]);
}

/** Anyone can type that name, but a player who has deleted themselves is never at the table again. */
export function isOpponentDeleted(view: MatchView): boolean {
  const isDeleted = ({ name, connected, wantsRematch }: SeatView) =>
    name === DELETED_NAME && !connected && !wantsRematch;
  return view.record.mode === "duel" && othersOf(view).some(isDeleted);
}

/** Whether someone else's offer waits for this player's answer. */
export function isOfferedRematch(view: MatchView): boolean {
  const unanswered = playingSeat(view)?.wantsRematch === false && !view.next && !leadsToSecondLeg(view);
  return unanswered && othersOf(view).some(({ wantsRematch }) => wantsRematch);
}
