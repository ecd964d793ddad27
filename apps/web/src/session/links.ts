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

/** The path of a watch link or a seat's link, out of whatever was pasted round it. */
export function findMatchLink(text: string): string | undefined {
  return /\/m\/[\da-f]{32}(\?[\w&=-]+)?|\/t\/[\da-f]{32}#[\w&=-]+/.exec(text)?.[0];
}
