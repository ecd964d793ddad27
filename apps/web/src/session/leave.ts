import { router } from "../ui/router.ts";
import { dropSeat, updateSeat } from "./seats.ts";
import { api } from "./server.ts";

/** A mission that had begun stays in this browser's history. */
export async function leaveMission(id: string, token: string): Promise<void> {
  const { steps } = await api.record(id, token);
  await api.leave(id, token);
  if (steps.length > 0) updateSeat(id, token, { left: true });
  else dropSeat(id, token);
  await router.replace("/");
}
