import { randomHex } from "@hvt/client";
import type { MatchView } from "@hvt/protocol";
import { onBeforeUnmount, reactive, ref, watch, type Ref } from "vue";
import { browserStorage, tabStorage } from "../device/storage.ts";

const PLAYED = "hvt.chats";
const WATCHED = "hvt.chats.watched";
const SPECTATOR = "hvt.spectator";
const MOST_KEPT = 20;

/** What this browser remembers of one chat. It lasts through rematches, and no longer. */
export interface Conversation {
  /** A message that is typed and not yet sent. */
  draft: string;
  muted: boolean;
  /** The others' latest lines when this browser last looked, by which it knows what was said while it was away. */
  heard: string;
  unread: boolean;
  /** Whether the others allowed typed messages when this browser last looked. */
  theyAllowText: boolean;
}

type Kept = readonly (readonly [key: string, conversation: Conversation])[];

/** A player's chat goes by their token, which rematches keep. A spectator's goes by the match, and stays in the tab. */
function placeOf(id: string, token: string | undefined) {
  const [storage, name] = token ? [browserStorage, PLAYED] : [tabStorage, WATCHED];
  const key = token?.slice(0, 12) ?? id;
  const kept = () => (storage.get(name) as Kept | null) ?? [];
  return {
    load: () => kept().find(([each]) => each === key)?.[1],
    save: (conversation: Conversation) =>
      storage.set(name, [[key, conversation], ...kept().filter(([each]) => each !== key)].slice(0, MOST_KEPT)),
  };
}

export function useConversation(id: string, token: string | undefined): Conversation {
  const { load, save } = placeOf(id, token);
  const conversation = reactive({ draft: "", muted: false, heard: "", unread: false, theyAllowText: false, ...load() });
  watch(conversation, () => save({ ...conversation }), { flush: "sync" });
  return conversation;
}

/** The match that took this tab away from a line that was being typed. */
let interruptedBy: MatchView["next"] = null;

/** Whether the chat is open. Someone who is in mid-sentence when the next match begins finds it open there too. */
export function useChatOpen(id: string, next: () => MatchView["next"], conversation: Conversation): Ref<boolean> {
  const open = ref(interruptedBy === id);
  interruptedBy = null;
  onBeforeUnmount(() => (interruptedBy = open.value && conversation.draft ? next() : null));
  return open;
}

export function carrySpectatorChat(id: string, next: string): void {
  const conversation = placeOf(id, undefined).load();
  if (conversation) placeOf(next, undefined).save({ ...conversation, heard: "", unread: false });
}

/** The secret by which a room knows this tab's spectator again after a reload. */
export function spectatorKey(): string {
  if (typeof tabStorage.get(SPECTATOR) !== "string") tabStorage.set(SPECTATOR, randomHex());
  return tabStorage.get(SPECTATOR) as string;
}
