import { setImmediate } from "node:timers/promises";
import { BotPool } from "../../apps/server/src/bot-pool/pool.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

/** On SQLite, each commit takes one turn of the event loop, and no timer starts a longer chain of them than this. */
const TURNS_TO_SETTLE = 8;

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
    /** Skips ahead. The timers that fall due on the way fire late, at the next `pass`. */
    jump(milliseconds) {
      now += milliseconds;
    },
    /** Fires each timer that falls due, in order. Before each, it waits for `untilQuiet`, if given. */
    async pass(milliseconds, untilQuiet) {
      const end = now + milliseconds;
      for (;;) {
        for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await setImmediate();
        await untilQuiet?.();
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

/** Server options with the real bots, under which time passes only through their pauses, and at once. */
export function hurriedBots() {
  const [time, pool] = [handWoundTime(), new BotPool()];
  let winding = Promise.resolve();
  async function think(view, strength, { withinMs, signal }) {
    const step = await pool.think(view, strength, { withinMs, signal });
    // The server aborts a thought once its move is played. Winding any further could make it forget the next one.
    winding = winding.then(async () => {
      while (!signal.aborted) await time.pass(SECOND / 2);
    });
    return step;
  }
  return { time, think, close: () => pool.close() };
}
