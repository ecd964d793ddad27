import { PACE } from "@hvt/protocol";
import { fold, type Die, type MatchRecord, type Moment, type Roll } from "@hvt/rules";
import { usePreferredReducedMotion } from "@vueuse/core";
import { onScopeDispose, ref, shallowRef, watch, type Ref } from "vue";
import { preferences } from "../preferences.ts";
import { OUTCOMES } from "./outcomes.ts";
import { playSound } from "./sound.ts";

const SPEEDS = { normal: 1, fast: 0.5, instant: 0.15 };
/** Further behind than this, as after a long drop, the table jumps to the present. */
const LONGEST_BACKLOG = 12;

export interface Rolling {
  readonly roll: Roll;
  readonly die: Die;
  readonly landed: boolean;
}

export interface Playback {
  /** How many of the record's steps are on the table. */
  readonly shown: Readonly<Ref<number>>;
  readonly rolling: Readonly<Ref<Rolling | null>>;
  readonly playing: Readonly<Ref<boolean>>;
  readonly skip: () => void;
}

/** Lets the table trail the record, so that each new step is seen to happen. */
export function usePlayback(record: () => MatchRecord, jump: () => boolean): Playback {
  const shown = ref(record().steps.length);
  const rolling = shallowRef<Rolling | null>(null);
  const playing = ref(false);
  const motion = usePreferredReducedMotion();
  /** Counts runs, so that one that has been skipped stops at its next pause. */
  let run = 0;

  function skip(): void {
    run++;
    shown.value = record().steps.length;
    rolling.value = null;
    playing.value = false;
  }

  /** Yields each pause, in milliseconds. */
  function* show({ before, step, after }: Moment): Generator<number> {
    if (step.type === "roll" && before.phase.kind === "roll") {
      const { roll } = before.phase;
      playSound("roll");
      rolling.value = { roll, die: step.die, landed: false };
      if (motion.value !== "reduce" && preferences.speed !== "instant") yield PACE.tumble;
      rolling.value = { roll, die: step.die, landed: true };
      yield PACE.hold;
      rolling.value = null;
      if (roll.kind !== "profile") playSound(OUTCOMES[roll.faces[step.die]].sound);
    }
    shown.value++;
    if (after.phase.kind === "variable" || step.type === "variable") playSound("flip");
    if (step.type === "aim") yield PACE.aim;
    else if (step.type === "roll") yield after.phase.kind === "over" ? PACE.ending : PACE.effect;
  }

  async function catchUp(): Promise<void> {
    const mine = ++run;
    const next = () => fold(record()).moments[shown.value];
    playing.value = true;
    for (let moment = next(); moment; moment = next()) {
      for (const pause of show(moment)) {
        await new Promise((resolve) => setTimeout(resolve, pause * SPEEDS[preferences.speed]));
        if (mine !== run) return;
      }
    }
    playing.value = false;
  }

  watch(
    () => record().steps.length,
    (length) => {
      if (jump() || length <= shown.value || length - shown.value > LONGEST_BACKLOG || document.hidden) skip();
      else if (!playing.value) void catchUp();
    },
  );
  onScopeDispose(() => run++);
  return { shown, rolling, playing, skip };
}
