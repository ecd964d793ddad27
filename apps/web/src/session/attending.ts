import { shallowRef, watch } from "vue";
import { tabStorage } from "../device/storage.ts";

const KEY = "hvt.event";

interface Attendance {
  /** The tournament whose rounds this tab's player is waiting for. */
  readonly id: string;
  /** The last series that the tab was taken to. It is not taken there twice, so that Back works. */
  readonly reached?: string;
  /** The last series that the tab was brought back from. */
  readonly finished?: string;
}

export const attending = shallowRef(tabStorage.get(KEY) as Attendance | null);
watch(attending, (now) => (now ? tabStorage.set(KEY, now) : tabStorage.remove(KEY)), { flush: "sync" });

export function attend(id: string, change: Omit<Attendance, "id"> = {}): void {
  attending.value = { ...(attending.value?.id === id && attending.value), id, ...change };
}

/** The match that this tab's player is in the middle of, which nothing may take them away from. */
export const playingIn = shallowRef<string | null>(null);
