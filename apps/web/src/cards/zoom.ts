import type { ChallengeId, OperatorId, TargetId } from "@hvt/rules";
import { onLongPress, useEventListener } from "@vueuse/core";
import { inject, type InjectionKey, type Ref, type ShallowRef } from "vue";

export type AnyCard = Readonly<
  { kind: "operator"; id: OperatorId } | { kind: "target"; id: TargetId } | { kind: "challenge"; id: ChallengeId }
>;

/** The enlarged card, provided by whatever can show one. */
export const ZOOMED: InjectionKey<Ref<AnyCard | null> | null> = Symbol("zoomed card");

/** Holding a card or right-clicking it enlarges it, and so does a click where a click does nothing else. */
export function useZoom(element: Readonly<ShallowRef<HTMLElement | null>>, card: () => AnyCard): void {
  const zoomed = inject(ZOOMED, null);
  if (!zoomed) return;
  let held = false;
  const zoom = () => (zoomed.value = card());
  onLongPress(element, () => {
    held = true;
    zoom();
  });
  useEventListener(element, "pointerdown", () => (held = false));
  useEventListener(element, "contextmenu", (event) => {
    event.preventDefault();
    zoom();
  });
  useEventListener(element, "click", (event) => {
    if (element.value?.closest("button, label, a, [data-picks]") && !held) return;
    event.preventDefault();
    event.stopPropagation();
    zoom();
  });
}
