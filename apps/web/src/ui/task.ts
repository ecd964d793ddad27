import { computed, reactive, shallowRef } from "vue";
import { messageOf } from "./notice.ts";

export interface Task {
  busy: boolean;
  readonly error: string;
  run(work: () => Promise<unknown>): Promise<void>;
  forgetError(): void;
}

/** One request at a time, with its error as a sentence to show. */
export function useTask(): Task {
  const failure = shallowRef<unknown>(null);
  const task: Task = reactive({
    busy: false,
    error: computed(() => (failure.value === null ? "" : messageOf(failure.value))),
    async run(work: () => Promise<unknown>) {
      if (task.busy) return;
      task.busy = true;
      task.forgetError();
      try {
        await work();
      } catch (error) {
        failure.value = error;
      } finally {
        task.busy = false;
      }
    },
    forgetError() {
      failure.value = null;
    },
  });
  return task;
}
