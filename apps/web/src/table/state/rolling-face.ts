import { FACES, type Die } from "@hvt/rules";
import { useIntervalFn } from "@vueuse/core";
import { computed, ref, watch, type Ref } from "vue";
import { durationOf } from "../../ui/pace.ts";
import type { Rolling } from "./playback.ts";

const FACES_IN_A_TUMBLE = 8;

/** The face to light: it runs along the strip while the die tumbles, and stops on the result. */
export function useRollingFace(rolling: Readonly<Ref<Rolling | null>>): Readonly<Ref<Die | null>> {
  const ticks = ref(0);
  const { pause, resume } = useIntervalFn(
    () => ticks.value++,
    () => durationOf("tumble") / FACES_IN_A_TUMBLE,
    { immediate: false },
  );
  watch(rolling, (now) => {
    ticks.value = 0;
    if (now && !now.landed) resume();
    else pause();
  });
  return computed(() => {
    if (!rolling.value) return null;
    return rolling.value.landed ? rolling.value.die : (FACES[ticks.value % FACES.length] ?? null);
  });
}
