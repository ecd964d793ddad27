import {
  choicesOf,
  currentChallenge,
  hardestVariable,
  type Action,
  type Die,
  type OperatorId,
  type Step,
} from "@hvt/rules";
import { computed, inject, provide, ref, watch, type InjectionKey } from "vue";
import type { Table } from "./table.ts";

function isAction(step: Step): step is Action {
  return "operator" in step;
}

/** What the player has picked for the decision on the table, before they commit to it. */
function createSelection({ decision, shown, myTurn, me, mayCommand, position, variablesAlike, props }: Table) {
  const picked = ref<OperatorId | null>(null);
  const pickedVariable = ref<Die | null>(null);
  watch(shown, () => {
    picked.value = null;
    pickedVariable.value = null;
  });

  /** Where the pick changes nothing, one is picked already. */
  const variable = computed({
    get() {
      const { deck, spent } = position.value;
      const challenge = myTurn.value && variablesAlike.value && currentChallenge(position.value);
      return pickedVariable.value ?? (challenge ? hardestVariable(deck, challenge, spent) : null);
    },
    set: (die) => (pickedVariable.value = die),
  });

  const actions = computed(() => {
    const aboutOperators = ["deploy", "attack", "aim"].includes(decision.value.phase.kind);
    return myTurn.value && aboutOperators && me.value
      ? choicesOf(decision.value, me.value).filter(isAction).filter(mayCommand)
      : [];
  });
  const choosable = computed(() => [
    ...new Set(actions.value.flatMap(({ type, operator }) => (type === "heal" ? [] : operator))),
  ]);

  /** A forced move is picked already. While a die rolls, its operator stays in the light. */
  const operator = computed(() => {
    const { phase } = position.value;
    if (phase.kind === "roll") return phase.roll.kind === "profile" ? null : phase.roll.operator;
    // In a puzzle the only deployment is never forced: it is one of the answers, beside a heal.
    return choosable.value.length === 1 && !props.quiz ? (choosable.value[0] ?? null) : picked.value;
  });

  return {
    variable,
    actions,
    choosable,
    operator,
    pick: (id: OperatorId) => {
      if (choosable.value.includes(id)) picked.value = id;
    },
    /** The picked operator's action of one of these types, if they have one. */
    actionOf: (...types: Action["type"][]) =>
      actions.value.find((action) => action.operator === operator.value && types.includes(action.type)) ?? null,
  };
}

type Selection = ReturnType<typeof createSelection>;
const SELECTION: InjectionKey<Selection> = Symbol("selection");

export function provideSelection(table: Table): void {
  provide(SELECTION, createSelection(table));
}

export function useSelection(): Selection {
  const selection = inject(SELECTION);
  if (!selection) throw new Error("This component belongs inside a GameTable.");
  return selection;
}
