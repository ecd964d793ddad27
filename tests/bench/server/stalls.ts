import { PerformanceObserver } from "node:perf_hooks";

const TICK_MS = 5;

/** Watches this process until the returned function is called, which gives its longest stall and longest collection. */
export function watchStalls() {
  const longest = { stallMs: 0, collectionMs: 0 };
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    longest.stallMs = Math.max(longest.stallMs, now - last - TICK_MS);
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
