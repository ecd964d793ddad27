import type { Step } from "@hvt/rules";

/** How long the table takes over each thing that it shows, in milliseconds, at normal speed. */
export const PACE = { tumble: 700, hold: 400, effect: 350, aim: 700, ending: 1100, briefing: 3000 } as const;

const SHOW_TIMES: Partial<Record<Step["type"], number>> = {
  roll: PACE.tumble + PACE.hold + PACE.effect,
  aim: PACE.aim,
  team: PACE.briefing,
  arrange: PACE.effect,
};

/** The time that these steps take to be seen. Clocks allow for it, and bots wait it out. */
export function showTime(steps: readonly Step[]): number {
  return steps.reduce((total, { type }) => total + (SHOW_TIMES[type] ?? 0), 0);
}
