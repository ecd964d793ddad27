import { MatchConnection, type ApiError, type Status } from "@hvt/client";
import type { MatchView } from "@hvt/protocol";
import { useEventListener } from "@vueuse/core";
import { onScopeDispose, shallowRef } from "vue";
import { api } from "./server.ts";

/** A connection that lasts as long as the component, as refs. */
export function useMatch(id: string, token: string | undefined) {
  const view = shallowRef<MatchView | null>(null);
  const status = shallowRef<Status>("connecting");
  const error = shallowRef<ApiError | null>(null);
  const connection = new MatchConnection(api, {
    id,
    token,
    onChange(now) {
      view.value = now.view;
      status.value = now.status;
      error.value = now.error;
    },
  });
  useEventListener("offline", () => connection.reconnect());
  useEventListener(["online", "pageshow"], () => connection.wake());
  useEventListener(document, "visibilitychange", () => document.hidden || connection.wake());
  onScopeDispose(() => connection.close());
  return { view, status, error, connection };
}
