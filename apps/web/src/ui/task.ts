import { reactive } from "vue";
import { messageOf } from "./notice.ts";

export interface Task {
  busy: boolean;
  error: string;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** One request at a time, with its error kept as a sentence to show. */
export function useTask(): Task {
  const task: Task = reactive({
    busy: false,
    error: "",
    async run(work: () => Promise<unknown>) {
      if (task.busy) return;
      Object.assign(task, { busy: true, error: "" });
      try {
        await work();
      } catch (error) {
        task.error = messageOf(error);
      } finally {
        task.busy = false;
      }
    },
  });
  return task;
}
