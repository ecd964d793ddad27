import type { ChallengeId, Deck, OperatorId, TargetId } from "@hvt/rules";
import { onLongPress, useEventListener } from "@vueuse/core";
import { computed, inject, type InjectionKey, type Ref, type ShallowRef } from "vue";

export type AnyCard = Readonly<
  { kind: "operator"; id: OperatorId } | { kind: "target"; id: TargetId } | { kind: "challenge"; id: ChallengeId }
>;

const PILES = { operator: "operators", challenge: "challenges", target: "targets" } as const;

export function cardName(deck: Deck, { kind, id }: AnyCard): string {
  return deck[PILES[kind]].get(id).name;
}

export function chosenEmblem(deck: Deck, { kind, id }: AnyCard): string | undefined {
  return deck[PILES[kind]].get(id).emblem;
}

/** The enlarged card, provided by whatever can show one. */
export const ZOOMED: InjectionKey<Ref<AnyCard | null> | null> = Symbol("zoomed card");

/**
 * Holding a card or right-clicking it enlarges it, and so does a click where a click does nothing else.
 * So does Z, on a control that holds the card. The answer says whether the card needs a tab stop of its own for that.
 */
export function useZoom(
  element: Readonly<ShallowRef<HTMLElement | null>>,
  card: () => AnyCard,
): Readonly<Ref<boolean>> {
  const zoomed = inject(ZOOMED, null);
  if (!zoomed) return computed(() => false);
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
  const control = computed(() => element.value?.closest<HTMLElement>("button, label, a"));
  useEventListener(control, "keydown", (event) => {
    if (event.key.toLowerCase() === "z" && !event.ctrlKey && !event.metaKey && !event.altKey) zoom();
  });
  useEventListener(element, "click", (event) => {
    const picks = control.value ?? element.value?.closest("[data-picks]");
    const isOwnTabStop = event.target instanceof HTMLButtonElement;
    if (picks && !held && !isOwnTabStop) return;
    event.preventDefault();
    event.stopPropagation();
    zoom();
  });
  return computed(() => control.value === null && !element.value?.closest("[aria-hidden=true]"));
}
