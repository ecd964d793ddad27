import type { MoveAnswer } from "@hvt/protocol";
import { actorOf, type Position, type Step } from "@hvt/rules";
import { computed, proxyRefs, ref, shallowRef, watch } from "vue";
import { useRoute } from "vue-router";
import { rewind, seenBy, type FoldedMatch } from "../session/record.ts";
import type { TableProps } from "../table/state/table.ts";
import { useCloseOnBack } from "../ui/back.ts";

/** A decision of a finished match, put again. */
export interface Question {
  /** Up to the decision, and with only the cards that its maker saw. */
  readonly match: FoldedMatch;
  readonly before: Position;
  readonly played: Step;
}

/** "Try it again": the decision under the cursor can be answered any number of times, and the match never moves on. */
export function useTrial(
  settled: () => FoldedMatch | null,
  at: () => number | null,
  seek: (to: number | null) => void,
) {
  const wanted = ref(useRoute().query.try !== undefined);
  const fromReplay = ref(false);
  const tries = shallowRef<readonly Step[]>([]);

  const asked = computed(() => {
    const [whole, step] = [settled(), at()];
    const moment = wanted.value && step !== null ? whole?.moments[step] : undefined;
    const side = moment && actorOf(moment.before);
    if (!whole || step === null || !moment || !side || side === "chance" || moment.step.type === "forfeit") return null;
    const match = seenBy(rewind(whole, step), side);
    return { side, question: { match, before: match.position, played: moment.step } satisfies Question };
  });

  function start(step: number): void {
    fromReplay.value = at() === step;
    tries.value = [];
    wanted.value = true;
    seek(step);
  }

  function close(): void {
    wanted.value = false;
    if (!fromReplay.value) seek(null);
  }

  function move(step: Step): Promise<MoveAnswer> {
    tries.value = [...tries.value, step];
    return Promise.resolve({ ok: true });
  }

  // Begun anywhere else, it closes with the cursor.
  useCloseOnBack(close, () => asked.value !== null && fromReplay.value);
  watch([asked, at], ([now]) => (wanted.value &&= now !== null), { immediate: true });

  const table = computed(
    (): TableProps | null =>
      asked.value && {
        match: asked.value.question.match,
        viewer: asked.value.side,
        move,
        jump: true,
        scripted: true,
        quiz: true,
        aids: false,
      },
  );
  return proxyRefs({ question: computed(() => asked.value?.question), table, tries, fromReplay, start, close });
}

export type Trial = ReturnType<typeof useTrial>;
