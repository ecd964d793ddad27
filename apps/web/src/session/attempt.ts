import { randomHex } from "@hvt/client";
import type { JsonStorage } from "../device/storage.ts";
import type { Pledged } from "./seats.ts";
import { api, isRefusal } from "./server.ts";

const ATTEMPT = "hvt.attempt.";

interface Subject {
  readonly storage: JsonStorage;
  readonly name: string;
  /** What is asked for. Asking for something else is no retry. */
  readonly order?: unknown;
}

interface Attempt<Sent> {
  readonly key: string;
  readonly order?: string;
  readonly sent: Sent;
}

export function isUnanswered({ storage, name }: Subject): boolean {
  return storage.get(ATTEMPT + name) !== null;
}

/**
 * Sends a request for a seat, as a player if the browser can be one. Its key, and whatever `prepare` made, are stored until `send` has kept the answer,
 * so that a retry, even after a refresh, gets what the first try made.
 */
export async function attempt<Sent, Answer>(
  subject: Subject,
  prepare: () => Sent | Promise<Sent>,
  send: (key: string, sent: Sent) => Promise<Answer>,
): Promise<Answer> {
  const { storage } = subject;
  const [name, order] = [ATTEMPT + subject.name, JSON.stringify(subject.order)];
  const enrolled = import("./player.ts").then(({ enrol }) => enrol()).catch(() => undefined);
  const earlier = storage.get(name) as Attempt<Sent> | null;
  const current = earlier && earlier.order === order ? earlier : { key: randomHex(), order, sent: await prepare() };
  storage.set(name, current);
  await enrolled;
  try {
    const answer = await send(current.key, current.sent);
    storage.remove(name);
    return answer;
  } catch (error) {
    if (isRefusal(error)) storage.remove(name);
    const hasGoneStale = current === earlier && isRefusal(error) && error.kind === "commitment-spent";
    if (hasGoneStale) return attempt(subject, prepare, send);
    throw error;
  }
}

/** The seed is made only once the server has committed to its secret. */
export async function newPledge(): Promise<Pledged> {
  return { commitment: await api.commitment(), seed: randomHex() };
}
