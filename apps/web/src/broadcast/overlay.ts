import { computed } from "vue";
import { useRoute } from "vue-router";

/** What the address asks for: the page, the page as an OBS source, or such a source with the scoreboard alone. */
export function useOverlay() {
  const route = useRoute();
  return computed(() => {
    const { overlay } = route.query;
    if (overlay === undefined) return null;
    return overlay === "score" ? "score" : "full";
  });
}
