import { ApiError } from "@hvt/client";
import { useTimeoutPoll } from "@vueuse/core";
import { shallowReactive } from "vue";
import { messageOf } from "../ui/notice.ts";

const AGAIN_MS = 3000;

export interface Load<Value> {
  /** The last answer, which stays while there is trouble. */
  value: Value | null;
  /** The server is not answering. It is asked again until it does. */
  trouble: boolean;
  /** Why it failed for good. */
  refusal: string;
  again: () => Promise<void>;
}

/** Something that a screen reads from the server. Once it has an answer, it asks again only while `refresh` says so. */
export function useLoad<Value>(read: () => Promise<Value>, { refresh = (): boolean => false } = {}): Load<Value> {
  let latest = 0;
  const load: Load<Value> = shallowReactive({
    value: null,
    trouble: false,
    refusal: "",
    async again() {
      const turn = ++latest;
      const outcome = await read().then(
        (value) => ({ value, trouble: false, refusal: "" }),
        (error: unknown) => {
          const trouble = error instanceof ApiError && !error.isFinal;
          return { trouble, refusal: trouble ? "" : messageOf(error) };
        },
      );
      if (turn === latest) Object.assign(load, outcome);
    },
  });
  const isDue = () => latest === 0 || load.trouble || refresh();
  useTimeoutPoll(() => (isDue() ? load.again() : undefined), AGAIN_MS, { immediateCallback: true });
  return load;
}
