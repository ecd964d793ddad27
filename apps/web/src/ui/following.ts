import { useEventListener, useResizeObserver } from "@vueuse/core";
import { ref, watch, type Ref } from "vue";

const NEAR_THE_END = 8;

/** Keeps a scrolling list at its newest line, until its reader scrolls away from the end. */
export function useFollowing(list: Readonly<Ref<HTMLElement | null>>, lines: () => unknown) {
  const following = ref(true);
  let lastTop = 0;

  function follow(): void {
    if (!following.value || !list.value) return;
    list.value.scrollTop = list.value.scrollHeight;
    lastTop = list.value.scrollTop;
  }

  function showNewest(): void {
    following.value = true;
    follow();
    list.value?.focus();
  }

  useEventListener(list, "scroll", () => {
    if (!list.value) return;
    const { scrollHeight, scrollTop, clientHeight } = list.value;
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) following.value = true;
    else if (scrollTop < lastTop) following.value = false;
    lastTop = scrollTop;
  });
  useResizeObserver(list, follow);
  watch(lines, follow, { flush: "post" });

  return { following, showNewest };
}
