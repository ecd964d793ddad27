import { useDocumentVisibility, useIdle } from "@vueuse/core";
import { computed, watch, type Ref } from "vue";
import { clearNotifications } from "../device/notifications.ts";
import type { LiveConnection } from "../session/use-match.ts";

/** A table that is left on a screen must not keep notifications from its player's phone. */
const IDLE_MS = 5 * 60_000;

/** Whether the player is looking at this page. The server is told, and sends them no notification while they are. */
export function useLooking(id: string, { connection, status, view }: LiveConnection): Readonly<Ref<boolean>> {
  const [visibility, { idle }] = [useDocumentVisibility(), useIdle(IDLE_MS)];
  const looking = computed(() => visibility.value === "visible" && !idle.value);
  const isSeated = () => status.value === "online" && typeof view.value?.seat === "number";
  watch([looking, isSeated], ([on, seated], [wasOn]) => {
    if (!seated) return;
    if (on) clearNotifications(`/m/${id}`).catch(() => undefined);
    // A new connection is taken to be looking.
    if (!on || !wasOn) void connection.request("looking", { on });
  });
  return looking;
}
