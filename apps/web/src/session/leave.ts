import { router } from "../ui/router.ts";
import { dropSeat } from "./seats.ts";
import { api } from "./server.ts";

export async function leaveMission(id: string, token: string): Promise<void> {
  await api.leave(id, token);
  dropSeat(id, token);
  await router.replace("/");
}
