import { ApiError } from "@hvt/client";
import { useTimeoutPoll } from "@vueuse/core";
import { shallowReactive, shallowRef } from "vue";
import { messageOf } from "../ui/notice.ts";

const AGAIN_MS = 3000;

export interface Load<Value> {
  /** The last answer, which stays while there is trouble. */
  value: Value | null;
  /** The server is not answering. It is asked again until it does. */
  trouble: boolean;
  /** Why it failed for good. */
  readonly refusal: string;
  again: () => Promise<void>;
}

/** Something that a screen reads from the server. Once it has an answer, it asks again only while `refresh` says so. */
export function useLoad<Value>(read: () => Promise<Value>, { refresh = (): boolean => false } = {}): Load<Value> {
  let latest = 0;
  const refused = shallowRef<unknown>(null);
  const load: Load<Value> = shallowReactive({
    value: null,
    trouble: false,
    get refusal() {
      return refused.value === null ? "" : messageOf(refused.value);
    },
    async again() {
      const turn = ++latest;
      const { error, ...outcome } = await read().then(
        (value) => ({ value, trouble: false, error: null }),
        (error: unknown) => {
          const trouble = error instanceof ApiError && !error.isFinal;
          return { trouble, error: trouble ? null : error };
        },
      );
      if (turn !== latest) return;
      refused.value = error;
      Object.assign(load, outcome);
    },
  });
  const isDue = () => latest === 0 || load.trouble || refresh();
  useTimeoutPoll(() => (isDue() ? load.again() : undefined), AGAIN_MS, { immediateCallback: true });
  return load;
}
