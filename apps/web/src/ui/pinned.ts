import { useElementSize } from "@vueuse/core";
import { onScopeDispose, watchEffect, type Ref } from "vue";

/** The bars that stay on screen while the table scrolls, from the top down. */
type Bar = "notices" | "turn" | "dock";

/** Keeps `--BAR-height` true, so that the bars stack, and what is scrolled to stays clear of them. */
export function useBarHeight(bar: Bar, element: Readonly<Ref<HTMLElement | null>>): void {
  const { height } = useElementSize(element, undefined, { box: "border-box" });
  const { style } = document.documentElement;
  watchEffect(() => style.setProperty(`--${bar}-height`, `${height.value}px`));
  onScopeDispose(() => style.removeProperty(`--${bar}-height`));
}
