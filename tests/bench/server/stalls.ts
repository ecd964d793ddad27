import { PerformanceObserver } from "node:perf_hooks";

const TICK_MS = 5;

function cpuMs() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/**
 * Watches this process until the returned function is called, which gives its longest stall and longest collection.
 * What the main thread did not spend of that stall on the CPU, it spent waiting: for the disk, or for a core.
 */
export function watchStalls() {
  const longest = { stallMs: 0, busyMs: 0, collectionMs: 0 };
  let last = { at: performance.now(), cpu: cpuMs() };
  const timer = setInterval(() => {
    const now = { at: performance.now(), cpu: cpuMs() };
    const stallMs = now.at - last.at - TICK_MS;
    if (stallMs > longest.stallMs) Object.assign(longest, { stallMs, busyMs: now.cpu - last.cpu });
    last = now;
  }, TICK_MS);
  const collections = new PerformanceObserver((list) => {
    longest.collectionMs = Math.max(longest.collectionMs, ...list.getEntries().map(({ duration }) => duration));
  });
  collections.observe({ type: "gc" });
  return () => {
    clearInterval(timer);
    collections.disconnect();
    return longest;
  };
}
