import { Account, type ApiError } from "@hvt/client";
import type { Me } from "@hvt/protocol";
import { t } from "@hvt/text/words/session";
import { computed, shallowRef, watch } from "vue";
import { wordsReady } from "../device/language.ts";
import { preferences } from "../device/preferences.ts";
import { browserStorage, tabStorage } from "../device/storage.ts";
import { messageOf, notify } from "../ui/notice.ts";
import { heldMatch, heldMatches, keepSeat, updateHeld } from "./seats.ts";
import { api, isRefusal } from "./server.ts";
import { unfinishedMatches } from "./unfinished.ts";

/** The storage keys that belong to a player, and not to the device. */
const PERSONAL = [
  "hvt.match.",
  "hvt.draft.",
  "hvt.series.",
  "hvt.seat.",
  "hvt.chats",
  "hvt.queue",
  "hvt.event",
  "hvt.attempt.",
];

export const account = new Account(api);

/** `null` while this browser has no player, or the server has not said. */
export const me = shallowRef<Me | null>(null);
const banned = shallowRef<ApiError | null>(null);
/** What the server tells this browser's player, if they are banned. */
export const ban = computed(() => (banned.value ? messageOf(banned.value) : ""));

/** The server may answer before the page's words have come. */
function tellSignedOut(): void {
  void wordsReady().then(() => notify(() => t("signedOut")));
}

async function askWho(): Promise<Me | null> {
  const wasSignedIn = preferences.handle !== "";
  try {
    me.value = await (wasSignedIn ? account.requireMe() : account.me());
    banned.value = null;
    if (wasSignedIn && !me.value?.handle) tellSignedOut();
  } catch (error) {
    if (!isRefusal(error) || !error.kind) throw error;
    me.value = null;
    banned.value = error.kind === "banned" ? error : null;
    // A session that has only expired keeps its seats.
    if (error.kind === "no-session") {
      forgetPlayer();
      tellSignedOut();
    } else notify(() => messageOf(error));
  }
  const handle = me.value?.handle ?? "";
  preferences.handle = handle;
  preferences.name = handle || preferences.name || (me.value?.name ?? "");
  return me.value;
}

let asked: Promise<Me | null> | undefined;

/** Asks the server afresh. */
export function loadMe(): Promise<Me | null> {
  asked = askWho();
  asked.catch(() => (asked = undefined));
  return asked;
}

/** The server's last answer, waiting for it if need be. */
export function knownMe(): Promise<Me | null> {
  return asked ?? loadMe();
}

/** Makes the seats that this browser holds the player's. After signing in, `all` ties them to the new session. */
export async function handOverSeats(all = false): Promise<void> {
  const player = await knownMe();
  if (!player) return;
  const matches = heldMatches().filter(({ claimedBy }) => all || claimedBy !== player.id);
  await account.claim(matches.flatMap(({ id, seats }) => seats.map(({ token }) => ({ id, token }))));
  for (const { id } of matches) updateHeld(id, { claimedBy: player.id });
}

/** Makes a guest, unless this browser has a player. */
export async function enrol(): Promise<void> {
  const id = await account.enrol(preferences.name);
  if (id === me.value?.id) return;
  loadMe()
    .then(() => handOverSeats())
    .catch(() => undefined);
}

/** Trades the cookie for the player's seat. False if they have none there. */
export async function takeSeat(id: string): Promise<boolean> {
  try {
    const { seat, token, code } = await account.seat(id);
    keepSeat(id, { seat, token }, code);
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

/** For a match's link, which may as well be a spectator's. */
export async function takeSeatIfOwn(id: string): Promise<boolean> {
  const player = await knownMe();
  if (!player) return false;
  // A private match does not say whose it is.
  const mayBeOwn = await api.record(id).then(
    ({ owners = [] }) => owners.some((owner) => owner.player === player.id),
    () => true,
  );
  return mayBeOwn && takeSeat(id);
}

/** Takes the player's seats in the running matches that this browser lacks or has given up on. True if there were any. */
export async function fetchSeats(): Promise<boolean> {
  if (!(await knownMe())) return false;
  const { matches } = await account.unfinished();
  const lacking = () => matches.filter(({ id, left }) => !left && heldMatch(id)?.settled !== false);
  // A rematch of a match that is held here keeps its token, and the seed for its dice check.
  if (lacking().length > 0) await unfinishedMatches();
  return (await Promise.all(lacking().map(({ id }) => takeSeat(id)))).includes(true);
}

/** After signing in, the browser's matches become the player's, and the player's the browser's. */
export async function arrive(): Promise<void> {
  await loadMe();
  await handOverSeats(true);
  await fetchSeats();
}

function forgetPlayer(): void {
  for (const storage of [browserStorage, tabStorage])
    for (const key of PERSONAL.flatMap((prefix) => storage.keys(prefix))) storage.remove(key);
  Object.assign(preferences, { name: "", handle: "" });
  me.value = null;
  asked = Promise.resolve(null);
}

/** The server revokes only the tokens that it knows to be this session's, so it is first told of all that are here. */
export async function signOut(): Promise<void> {
  await handOverSeats(true).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
  });
  await account.signOut();
  forgetPlayer();
}

export async function deleteMe(): Promise<void> {
  await handOverSeats();
  await account.delete();
  forgetPlayer();
}

handOverSeats().catch(() => undefined);
// Another tab has signed in or out.
watch(
  () => preferences.handle,
  (handle) => handle === (me.value?.handle ?? "") || loadMe().catch(() => undefined),
);
