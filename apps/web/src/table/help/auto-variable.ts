import { currentChallenge, hardestVariable } from "@hvt/rules";
import { computed, watch, type Ref } from "vue";
import { preferences } from "../../device/preferences.ts";
import type { Table } from "../state/table.ts";

/** Plays a variable that changes no roll, for a player who has asked for that. True while this decision is one. */
export function useAutoVariable({
  props,
  position,
  variablesAlike,
  ready,
  shown,
  send,
}: Table): Readonly<Ref<boolean>> {
  const playsItself = computed(() => preferences.autoVariables && !props.scripted && variablesAlike.value);
  // Each decision is tried once. If the move is refused, the player has the button.
  let tried = -1;
  watch(
    [playsItself, ready, shown],
    () => {
      const challenge = currentChallenge(position.value);
      if (!playsItself.value || !ready.value || !challenge || tried === shown.value) return;
      tried = shown.value;
      void send({ type: "variable", number: hardestVariable(position.value.deck, challenge, position.value.spent) });
    },
    { immediate: true },
  );
  return playsItself;
}
