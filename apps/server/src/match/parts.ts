import type { MatchRecord, Step } from "@hvt/rules";
import type { Strength } from "@hvt/solver";
import type { Logger } from "pino";
import type { Store } from "../store/store.ts";
import type { Time } from "../time.ts";
import type { Chance, World } from "./chance.ts";
import type { Ledger } from "./ledger.ts";

/** A bot's move, from its own seat's view and nothing else. */
export type Think = (view: MatchRecord, strength: Strength) => Promise<Step>;

/** What the authority works with. It knows no sockets, and it refuses by throwing `Refused`. */
export interface Parts {
  readonly store: Store;
  readonly ledger: Ledger;
  readonly log: Logger;
  readonly time: Time;
  readonly chance: Chance;
  readonly think: Think;
}

export function worldNow({ time, chance }: Parts): World {
  return { now: time.now(), chance };
}
