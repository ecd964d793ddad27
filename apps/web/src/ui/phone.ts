import { useMediaQuery } from "@vueuse/core";
import type { Ref } from "vue";

/** The width, 900px at the usual font size, below which the style sheets switch to one column. */
export function usePhone(): Readonly<Ref<boolean>> {
  return useMediaQuery("(width < 56.25rem)");
}
