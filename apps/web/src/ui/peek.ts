import { computed, ref, watch } from "vue";
import { preferences } from "../device/preferences.ts";

/** Whether a secret is masked for a player who streams. A peek ends when `moment` changes. */
export function useMask(moment: () => unknown = () => null) {
  const peeking = ref(false);
  watch([moment, () => preferences.streaming], () => (peeking.value = false));
  return { peeking, masked: computed(() => preferences.streaming && !peeking.value) };
}
