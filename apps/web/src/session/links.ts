import { formatCode } from "@hvt/protocol";
import { computed, ref } from "vue";
import { isOnlyHere } from "../ui/only-here.ts";
import { api } from "./server.ts";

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
