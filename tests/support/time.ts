import { setImmediate } from "node:timers/promises";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

/** On SQLite, each commit takes one turn of the event loop, and no timer starts a longer chain of them than this. */
const TURNS_TO_SETTLE = 4;

/** A server's time that moves only when the test winds it. */
export function handWoundTime() {
  let now = Date.UTC(2060, 0, 1);
  const timers = new Set();
  return {
    now: () => now,
    pending: () => timers.size,
    after(delay, action) {
      const timer = { at: now + delay, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Fires each timer that falls due, in order. */
    async pass(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await setImmediate();
        const [due] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!due) break;
        timers.delete(due);
        now = Math.max(now, due.at);
        due.action();
      }
      now = end;
    },
  };
}

/** Real time in which the pauses of a few seconds, which are the bots', are over at once. */
export const hurriedTime = {
  now: () => Date.now(),
  after(delay, action) {
    const timer = setTimeout(action, delay < 8 * SECOND ? 0 : delay);
    return () => clearTimeout(timer);
  },
};
