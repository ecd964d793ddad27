import type { MatchView } from "@hvt/protocol";
import { t } from "@hvt/text/words/session";
import { onScopeDispose, watch, type Ref } from "vue";
import { notify } from "../ui/notice.ts";
import { leadsToSecondLeg } from "./legs.ts";
import { playingSeat } from "./own-seat.ts";
import { carryOver, heldMatch, playInTab, pledgeRematch, updateSeat } from "./seats.ts";
import { api } from "./server.ts";

/** The newest match in the run of rematches that goes on from this one. The browser keeps its seat in each. */
export async function latestRematch(id: string, token: string | undefined): Promise<string> {
  // Whatever stops the search, the match that it has reached has a link of its own to the next.
  const { next } = await api.record(id, token).catch(() => ({ next: undefined }));
  if (!next) return id;
  carryOver(id, next);
  return latestRematch(next, token);
}

/** Seats move up in a rematch when a teammate has left, and a player may have left on another device. */
function noteSeat(id: string, token: string, seat: number, hasLeft: boolean): void {
  const held = heldMatch(id)?.seats.find((each) => each.token === token);
  if (!held || (held.seat === seat && !!held.left === hasLeft)) return;
  updateSeat(id, token, { seat, left: hasLeft || undefined });
  playInTab(id, seat);
}

/**
 * A player's offer of a rematch, and their seat in the rematch once it is dealt. Outside a slow game, the offer lasts as
 * long as they are at the table.
 */
export function useRematch(id: string, token: string | undefined, view: Readonly<Ref<MatchView | null>>) {
  const isOffering = (at: MatchView | null) => !!at && !!playingSeat(at)?.wantsRematch;
  /**
   * The commitment under which this page made the offer that stands. An offer can lapse and be made again elsewhere,
   * so the dice check counts on this browser's seed only if this page sees its own offer taken.
   */
  let offeredUnder: string | null = null;

  async function offer(): Promise<void> {
    const commitment = view.value?.nextCommitment;
    if (token === undefined || !commitment || isOffering(view.value)) return;
    offeredUnder = commitment;
    try {
      const seed = pledgeRematch(id, token, commitment, { unsure: true });
      await api.rematch(id, token, seed, view.value.daysPerMove ? true : undefined);
    } catch (error) {
      offeredUnder = null;
      throw error;
    }
  }

  /** Each of a player's devices asks by itself, at much the same moment, so only the answer says whose seed was taken. */
  async function askForSecondLeg(): Promise<void> {
    const commitment = view.value?.nextCommitment;
    if (token === undefined || !commitment || isOffering(view.value)) return;
    const seed = pledgeRematch(id, token, commitment, { unsure: true });
    const { next, seedUnused } = await api.rematch(id, token, seed);
    if (seedUnused) return;
    updateSeat(id, token, { nextPledge: { commitment, seed } });
    if (next) updateSeat(next, token, { pledge: { commitment, seed } });
  }

  /** Withdraws this player's offer, or declines the others'. Says whether that came in time. */
  async function refuse(): Promise<boolean> {
    if (token === undefined) return false;
    const { next } = await api.refuseRematch(id, token);
    if (next) notify(() => t("rematchBegun"));
    return !next;
  }

  watch(view, (now, before) => {
    if (!now) return;
    if (token && now.seat !== null) noteSeat(id, token, now.seat, !playingSeat(now));
    if (isOffering(before) && !isOffering(now)) offeredUnder = null;
    if (!now.next) return;
    if (token && offeredUnder && isOffering(now)) pledgeRematch(id, token, offeredUnder, { unsure: undefined });
    carryOver(id, now.next);
  });

  onScopeDispose(() => {
    const last = view.value;
    if (!last || last.next) return;
    if (leadsToSecondLeg(last)) {
      if (last.untilSecondLeg !== null && playingSeat(last)) notify(() => t("secondLegSoon"));
      return;
    }
    if (!isOffering(last) || last.daysPerMove) return;
    refuse().then(
      (inTime) => inTime && notify(() => t("offerWithdrawn")),
      // The offer lapses by itself.
      () => undefined,
    );
  });

  return { offer, askForSecondLeg, refuse };
}

export type Rematch = ReturnType<typeof useRematch>;
