import type { MissionDays } from "@hvt/protocol";
import { useLoad, type Load } from "../session/load.ts";
import { every, gauntlets } from "./server.ts";

const USUAL_MS = 30_000;

/** The daily missions as they stand for this player. It keeps up with the time left, and so with midnight. */
export function useDays(): Load<MissionDays> {
  const wait = (): number => {
    const run = days.value?.days[0]?.run;
    return run && run !== "playing" && !run.assessed ? 0 : Math.min(USUAL_MS, days.value?.untilNext ?? 0);
  };
  const days: Load<MissionDays> = useLoad(() => gauntlets.days(), { refresh: every(wait) });
  return days;
}
