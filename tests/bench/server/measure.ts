import { seededDuels } from "./duels.ts";
import { playDuels } from "./table.ts";

/** How many duels are played, or opened, at a time. */
export const WIDTH = 20;
const WARM_UP_DUELS = 200;

export function warmUp(server) {
  return playDuels(server, seededDuels(0, WARM_UP_DUELS), WIDTH);
}

/** The server's CPU while the work runs, in milliseconds and as a share of one core. */
export async function cpuDuring(server, work) {
  const [before, began] = [await server.usage(), performance.now()];
  const result = await work();
  const cpuMs = (await server.usage()).cpuMs - before.cpuMs;
  const elapsedMs = performance.now() - began;
  return { result, cpuMs, elapsedMs, share: cpuMs / elapsedMs };
}
