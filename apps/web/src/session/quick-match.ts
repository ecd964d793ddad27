import { ApiError, randomHex } from "@hvt/client";
import type { QueueAnswer } from "@hvt/protocol";
import { promiseTimeout } from "@vueuse/core";
import { preferences } from "../device/preferences.ts";
import { browserStorage, tabStorage } from "../device/storage.ts";
import { attempt, newPledge } from "./attempt.ts";
import { holdSeat, type Pledged } from "./seats.ts";
import { api, isRefusal } from "./server.ts";
import { sidesFor, type SideChoice } from "./setup.ts";

const PLACE = "hvt.queue";
const BROWSER = "hvt.browser";
const RETRY_MS = 1000;

/** A place in the queue. It is saved before each request that could pair it, so a refresh loses nothing. */
interface Place {
  readonly token: string;
  readonly side: SideChoice;
  readonly asHost: Pledged;
  readonly asGuest?: Pledged;
}

const savedPlace = () => tabStorage.get(PLACE) as Place | null;

/** What this tab is waiting for, if it has a place, and otherwise what its player last chose. */
export function wantedSide(): SideChoice {
  return savedPlace()?.side ?? (preferences.quickSeries ? "both" : preferences.quickSide);
}

export function rememberSide(side: SideChoice): void {
  preferences.quickSeries = side === "both";
  if (side !== "both") preferences.quickSide = side;
}

function browserId(): string {
  if (typeof browserStorage.get(BROWSER) !== "string") browserStorage.set(BROWSER, randomHex());
  return browserStorage.get(BROWSER) as string;
}

function takePlace(side: SideChoice): Promise<Place> {
  return attempt({ storage: tabStorage, name: "queue", order: side }, newPledge, async (key, asHost) => {
    const token = await api.enqueue({
      name: preferences.name,
      ...sidesFor(side),
      browser: browserId(),
      ...asHost,
      key,
    });
    const place = { token, side, asHost };
    tabStorage.set(PLACE, place);
    return place;
  });
}

function sitIfPaired({ paired }: QueueAnswer): string | null {
  const place = savedPlace();
  if (!paired || !place) return null;
  holdSeat(
    paired.id,
    { seat: paired.seat, token: place.token, pledge: paired.seat === 0 ? place.asHost : place.asGuest },
    null,
  );
  tabStorage.remove(PLACE);
  return paired.id;
}

/** Gives the match's id if it was too late to leave. The token may hold a seat by now, so this asks until it is answered. */
async function leaveQueue(onTrouble: (error: unknown) => void): Promise<string | null> {
  for (let place = savedPlace(); place; place = savedPlace()) {
    try {
      const id = sitIfPaired(await api.leaveQueue(place.token));
      if (id) return id;
      tabStorage.remove(PLACE);
    } catch (error) {
      if (isRefusal(error)) tabStorage.remove(PLACE);
      else onTrouble(error);
      if (savedPlace()) await promiseTimeout(RETRY_MS);
    }
  }
  return null;
}

async function askOnce(side: SideChoice, stop: AbortSignal): Promise<string | null> {
  const place = savedPlace() ?? (await takePlace(side));
  const answer = await api.pollQueue(place.token, stop);
  if (!answer.offer) return sitIfPaired(answer);
  // An earlier try at this same offer may still land, so it keeps its seed.
  const asGuest =
    place.asGuest?.commitment === answer.offer ? place.asGuest : { commitment: answer.offer, seed: randomHex() };
  tabStorage.set(PLACE, { ...place, asGuest });
  return sitIfPaired(await api.acceptOffer(place.token, asGuest.commitment, asGuest.seed));
}

async function search(
  side: SideChoice,
  stop: AbortSignal,
  onTrouble: (error: unknown) => void,
): Promise<string | null> {
  const stopped = () => stop.aborted;
  const pairedBefore = savedPlace()?.side === side ? null : await leaveQueue(onTrouble);
  if (pairedBefore) return pairedBefore;
  while (!stopped()) {
    try {
      const id = await askOnce(side, stop);
      if (id) return id;
      onTrouble(null);
    } catch (error) {
      if (stopped()) break;
      if (isRefusal(error) && error.kind === "banned") throw error;
      if (error instanceof ApiError && error.status === 401) tabStorage.remove(PLACE);
      else onTrouble(error);
      await promiseTimeout(RETRY_MS);
    }
  }
  return leaveQueue(onTrouble);
}

let searches: Promise<unknown> = Promise.resolve(null);

/**
 * Waits for an opponent, and gives the match's id. Once stopped it leaves the queue and gives `null`, unless that came too late.
 * It throws only if the player is banned. A tab has one place, so a search waits until the one before it has left.
 */
export function findOpponent(...wanted: Parameters<typeof search>): Promise<string | null> {
  const [, stop] = wanted;
  const found = searches.then(() => (stop.aborted ? null : search(...wanted)));
  searches = found.catch(() => null);
  return found;
}
