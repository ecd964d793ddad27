import { useElementSize, type MaybeElement } from "@vueuse/core";
import { onScopeDispose, watchEffect, type Ref } from "vue";

/** The table's bars, from the top down. All but the header stay on screen while it scrolls. */
type Bar = "header" | "notices" | "turn" | "dock";

/** Keeps `--BAR-height` true, so that the bars stack, and what is scrolled to stays clear of them. */
export function useBarHeight(bar: Bar, element: Readonly<Ref<MaybeElement>>): void {
  const { height } = useElementSize(element, undefined, { box: "border-box" });
  const { style } = document.documentElement;
  watchEffect(() => style.setProperty(`--${bar}-height`, `${height.value}px`));
  onScopeDispose(() => style.removeProperty(`--${bar}-height`));
}
