import { computed, reactive, shallowRef } from "vue";
import { messageOf, notify } from "./notice.ts";

export interface Task {
  busy: boolean;
  readonly error: string;
  run(work: () => Promise<unknown>): Promise<void>;
  /** Shows the error, if there is one, as a notice. */
  notifyError(): void;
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
    notifyError() {
      const error = failure.value;
      if (error !== null) notify(() => messageOf(error));
    },
    forgetError() {
      failure.value = null;
    },
  });
  return task;
}
