import { MatchConnection, type ApiError, type Status } from "@hvt/client";
import type { ChatLine, MatchView } from "@hvt/protocol";
import { winnerOf, type Proof } from "@hvt/rules";
import { useEventListener, useTimeoutFn } from "@vueuse/core";
import { computed, onScopeDispose, shallowRef, watch, watchEffect } from "vue";
import { reloadIfUpgraded } from "../device/upgrade.ts";
import { blocked } from "./blocks.ts";
import { spectatorKey } from "./conversation.ts";
import { foldMatch } from "./record.ts";
// The room answers without `api`, which would load the words of its refusals.
import "./refusals.ts";
import { api } from "./server.ts";

const CHAT_KEPT = 500;
const CHAT_RETRY_MS = 3000;

/** A connection that lasts as long as the component, as refs. */
export function useMatch(id: string, token: string | undefined) {
  const view = shallowRef<MatchView | null>(null);
  const arrived = shallowRef(0);
  const status = shallowRef<Status>("connecting");
  const error = shallowRef<ApiError | null>(null);
  const chat = shallowRef<readonly ChatLine[]>([]);

  async function loadChat({ mayEmpty = false } = {}): Promise<void> {
    const answer = await connection.request("chat-history");
    if (answer.ok && (mayEmpty || answer.lines.length > 0)) chat.value = answer.lines;
    if (!answer.ok && status.value === "online") loadChatLater();
  }
  const { start: loadChatLater } = useTimeoutFn(() => void loadChat(), CHAT_RETRY_MS, { immediate: false });
  // The server leaves a blocked player's lines out of the history.
  watch(
    () => blocked.value?.length,
    (_, before) => before === undefined || void loadChat({ mayEmpty: true }),
  );

  const connection = new MatchConnection(api, {
    id,
    token,
    key: token === undefined ? spectatorKey() : undefined,
    onChat: (line) => (chat.value = [...chat.value.slice(-CHAT_KEPT), line]),
    onChange(now) {
      if (now.status === "online" && status.value !== "online") void loadChat();
      // A drop may be an upgrade, after which this page might not understand the room.
      if (status.value === "offline") void reloadIfUpgraded();
      if (now.view !== view.value) arrived.value = Date.now();
      view.value = now.view;
      status.value = now.status;
      error.value = now.error;
    },
  });

  const proof = shallowRef<Proof>();
  const match = computed(
    () => view.value && foldMatch({ ...view.value.record, ...(proof.value && { proof: proof.value }) }),
  );
  // The proof is fetched, and the steps that it is checked against are the ones that this page saw.
  const over = computed(() => !!match.value && winnerOf(match.value.position) !== null);
  watchEffect(() => {
    if (!over.value || proof.value || status.value !== "online") return;
    api.record(id, token).then(
      (record) => (proof.value = record.proof),
      () => connection.reconnect(),
    );
  });

  useEventListener("offline", () => connection.reconnect());
  useEventListener(["online", "pageshow"], () => connection.wake());
  useEventListener(document, "visibilitychange", () => document.hidden || connection.wake());
  onScopeDispose(() => connection.close());
  return { view, match, arrived, status, error, chat, connection };
}

export type LiveConnection = ReturnType<typeof useMatch>;
