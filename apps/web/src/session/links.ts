import { formatCode } from "@hvt/protocol";
import { computed } from "vue";
import { isOnlyHere } from "../ui/only-here.ts";
import { useLoad } from "./load.ts";
import { api } from "./server.ts";

/** The site's address as other people need it. */
export function useLinks() {
  const site = useLoad(() => api.site());
  const origin = computed(() => site.value?.url ?? location.origin);
  return {
    invite: (code: string) => `${origin.value}/j/${formatCode(code)}`,
    watch: (id: string) => `${origin.value}/m/${id}`,
    page: (path: string) => origin.value + path,
    onlyHere: computed(() => isOnlyHere(origin.value)),
  };
}

/** The path of a link to a match, a gauntlet, an event, a deck, a series or a seat, out of whatever was pasted round it. */
export function findMatchLink(text: string): string | undefined {
  return /\/([mged]\/[\da-f]{32}|s\/[\da-f]{32}(\/[12])?)(\?[\w&=-]+)?|\/t\/[\da-f]{32}#[\w&=-]+/.exec(text)?.[0];
}
