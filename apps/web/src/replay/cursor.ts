import { computed, ref, watch } from "vue";
import { useRoute } from "vue-router";
import { useCloseOnBack } from "../ui/back.ts";

/** Where in a record the viewer is looking: a number of steps, or `null` for the present. It starts at the address's `?step=`. */
export function useCursor(steps: () => number, allowed: () => boolean) {
  const route = useRoute();
  const linked =
    typeof route.query.step === "string" && /^\d+$/.test(route.query.step) ? Number(route.query.step) : null;
  const wanted = ref(allowed() ? linked : null);
  const jump = ref(false);
  const cameFromPresent = ref(false);

  const length = computed(steps);
  /** Before the team is dealt there is no table to show. */
  const first = computed(() => Math.min(2, length.value));
  const at = computed(() =>
    wanted.value === null ? null : Math.max(first.value, Math.min(wanted.value, length.value)),
  );

  /** Only a single step forward is played out. */
  function seek(to: number | null): void {
    jump.value = at.value === null || to !== at.value + 1;
    cameFromPresent.value = to !== null && (cameFromPresent.value || at.value === null);
    wanted.value = to;
  }

  useCloseOnBack(
    () => seek(null),
    () => cameFromPresent.value,
  );
  // Back in the present, new steps play out again.
  watch(length, () => (jump.value = false), { flush: "sync" });

  return { at, first, length, jump, seek };
}
