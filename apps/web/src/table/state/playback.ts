import type { Die, Moment, Roll } from "@hvt/rules";
import { usePreferredReducedMotion } from "@vueuse/core";
import { onScopeDispose, ref, shallowRef, watch, type Ref } from "vue";
import { preferences } from "../../device/preferences.ts";
import { playSound } from "../../device/sound.ts";
import { OUTCOMES } from "../../rolls/outcomes.ts";
import { durationOf, type Beat } from "../../ui/pace.ts";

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
export function usePlayback(moments: () => readonly Moment[], jump: () => boolean): Playback {
  const shown = ref(moments().length);
  const rolling = shallowRef<Rolling | null>(null);
  const playing = ref(false);
  const motion = usePreferredReducedMotion();
  /** Counts runs, so that one that has been skipped stops at its next pause. */
  let run = 0;

  function skip(): void {
    run++;
    shown.value = moments().length;
    rolling.value = null;
    playing.value = false;
  }

  /** Yields each pause. */
  function* show({ before, step, after }: Moment): Generator<Beat> {
    if (step.type === "roll" && before.phase.kind === "roll") {
      const { roll } = before.phase;
      playSound("roll");
      rolling.value = { roll, die: step.die, landed: false };
      if (motion.value !== "reduce" && preferences.speed !== "instant") yield "tumble";
      rolling.value = { roll, die: step.die, landed: true };
      yield "hold";
      rolling.value = null;
      if (roll.kind !== "profile") playSound(OUTCOMES[roll.faces[step.die]].sound);
    }
    shown.value++;
    if (after.phase.kind === "variable" || step.type === "variable") playSound("flip");
    if (step.type === "aim") yield "aim";
    else if (step.type === "roll") yield after.phase.kind === "over" ? "ending" : "effect";
  }

  async function catchUp(): Promise<void> {
    const mine = ++run;
    const next = () => moments()[shown.value];
    playing.value = true;
    for (let moment = next(); moment; moment = next()) {
      for (const pause of show(moment)) {
        await new Promise((resolve) => setTimeout(resolve, durationOf(pause)));
        if (mine !== run) return;
      }
    }
    playing.value = false;
  }

  watch(
    () => moments().length,
    (length) => {
      if (jump() || length <= shown.value || length - shown.value > LONGEST_BACKLOG || document.hidden) skip();
      else if (!playing.value) void catchUp();
    },
  );
  onScopeDispose(() => run++);
  return { shown, rolling, playing, skip };
}
