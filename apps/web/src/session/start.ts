import { randomHex } from "@hvt/client";
import type { CreateRequest } from "@hvt/protocol";
import { preferences } from "../device/preferences.ts";
import { router } from "../ui/router.ts";
import { holdSeat } from "./seats.ts";
import { api } from "./server.ts";

/** Makes a match and goes to it. The seed is made only once the server has committed to its secret. */
export async function startMatch(
  request: Omit<CreateRequest, "name" | "difficulty"> & Partial<CreateRequest>,
): Promise<void> {
  const pledge = { commitment: await api.commitment(), seed: randomHex() };
  const { id, code, seat, token } = await api.create({
    name: preferences.name,
    difficulty: preferences.difficulty,
    ...request,
    ...pledge,
  });
  holdSeat(id, { seat, token, pledge }, code);
  await router.push(`/m/${id}`);
}

export function playBot(request: Partial<CreateRequest> = {}): Promise<void> {
  return startMatch({
    mode: "duel",
    opponent: "bot",
    side: preferences.side,
    strength: preferences.strength,
    ...request,
  });
}
