import { GAUNTLET_LENGTH, type ChallengeId, type MaybeChallenge } from "@hvt/rules";
import { computed, shallowRef, watch } from "vue";
import { browserStorage } from "../../device/storage.ts";

/** The gauntlet as it is being built. It stays in this browser until it is locked in. */
export function useDraft(hand: readonly ChallengeId[], key: string | undefined) {
  const saved = key === undefined ? null : browserStorage.get(key);
  const slots = shallowRef<MaybeChallenge[]>(
    Array.from(
      { length: GAUNTLET_LENGTH },
      (_, slot) => hand.find((card) => Array.isArray(saved) && saved.indexOf(card) === slot) ?? null,
    ),
  );
  watch(slots, () => key !== undefined && browserStorage.set(key, slots.value));

  const nextSlot = computed(() => slots.value.indexOf(null));

  /** A card that comes from another slot swaps with what was there. */
  function place(card: ChallengeId, slot: number): void {
    if (slot < 0 || slot >= GAUNTLET_LENGTH) return;
    const displaced = slots.value[slot] ?? null;
    slots.value = slots.value.map((held, index) => (index === slot ? card : held === card ? displaced : held));
  }

  function remove(card: ChallengeId): void {
    slots.value = slots.value.map((held) => (held === card ? null : held));
  }

  return { slots, nextSlot, place, remove, placed: computed(() => slots.value.filter((card) => card !== null).length) };
}

/** Where this key sends a card that is in slot `from` (-1 for none), or `null` if the key is not the draft's. */
export function slotForKey({ key, altKey, ctrlKey, metaKey }: KeyboardEvent, from: number): number | null {
  if (altKey || ctrlKey || metaKey) return null;
  if (Number(key) >= 1 && Number(key) <= GAUNTLET_LENGTH) return Number(key) - 1;
  if (from < 0) return null;
  return key === "ArrowLeft" ? from - 1 : key === "ArrowRight" ? from + 1 : null;
}
