import { formatCode } from "@hvt/protocol";
import { computed, ref } from "vue";
import { api } from "./server.ts";

const LOOPBACK = /^(localhost|.*\.localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\])$/;

/** The site's address as other people need it. */
export function useLinks() {
  const origin = ref(location.origin);
  api.site().then(
    ({ url }) => (origin.value = url ?? location.origin),
    () => undefined,
  );
  return {
    invite: (code: string) => `${origin.value}/j/${formatCode(code)}`,
    watch: (id: string) => `${origin.value}/m/${id}`,
    page: (path: string) => origin.value + path,
    onlyHere: computed(() => isOnlyHere(origin.value)),
  };
}

export function isOnlyHere(link: string): boolean {
  return LOOPBACK.test(new URL(link).hostname);
}

export const ONLY_HERE =
  "This link works only on this machine. For friends on your network, start the server with: npm start -- --lan";
