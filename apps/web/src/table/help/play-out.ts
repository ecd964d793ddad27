import { choicesOf, inConfrontation } from "@hvt/rules";
import { computed, inject, provide, ref, watch, type InjectionKey } from "vue";
import { useSolved } from "../../solver/solver.ts";
import type { Table } from "../state/table.ts";

/** Once no die or choice can change the result, the table can make the remaining moves itself. */
function createPlayOut({ record, position, me, ready, shown, mayCommand, send }: Table) {
  // Before the confrontation, enough sixes could always still win.
  const winner = useSolved("certainWinner", () => (me.value && inConfrontation(position.value) ? record.value : null));
  const running = ref(false);
  let tried = -1;

  watch([running, ready, shown], () => {
    if (!running.value || !ready.value || !me.value) return;
    const step = choicesOf(position.value, me.value).find(mayCommand);
    // The same decision a second time means that the move was refused, so the player gets the table back.
    running.value = tried !== shown.value;
    tried = running.value ? shown.value : -1;
    if (step && running.value) void send(step);
  });
  return { running, offered: computed(() => !!winner.value && !running.value) };
}

const PLAY_OUT: InjectionKey<ReturnType<typeof createPlayOut>> = Symbol("play out");

export function providePlayOut(table: Table): void {
  provide(PLAY_OUT, createPlayOut(table));
}

export function usePlayOut() {
  return inject(PLAY_OUT);
}
