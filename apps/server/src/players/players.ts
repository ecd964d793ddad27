import type { Router } from "express";
import type { Redis } from "ioredis";
import type { Limits } from "../common/limits.ts";
import type { People } from "../common/people.ts";
import type { Time } from "../common/time.ts";
import type { Rates } from "../http/rates.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { Matches } from "../matches/service.ts";
import type { Store } from "../store/store.ts";
import type { AccountParts } from "./accounts.ts";
import { Guesses } from "./guesses.ts";
import { sweepGuests } from "./guests.ts";
import { Passwords, type ScryptCost } from "./passwords.ts";
import { peopleOf } from "./people.ts";
import { accountRoutes, playerRoutes, type RatingOf } from "./routes.ts";
import { seatRoutes } from "./seat-routes.ts";
import { Sessions } from "./sessions.ts";
import { Settling, type PlayerHooks } from "./settling.ts";

export type { RatingOf };

export interface PlayersSettings {
  readonly matches: Matches;
  readonly store: Store;
  readonly jobs: Jobs;
  readonly time: Time;
  readonly limits: Limits;
  readonly redis: Redis | undefined;
  readonly scryptCost: ScryptCost | undefined;
}

export class Players {
  readonly people: People;
  readonly hooks: PlayerHooks = { merged: [], deleted: [], banned: [], renamed: [], needed: [], exported: [] };
  readonly #parts: PlayersSettings & AccountParts;

  constructor(settings: PlayersSettings) {
    const { store, jobs, time, limits, redis, scryptCost } = settings;
    const sessions = new Sessions(store, time);
    this.people = peopleOf(sessions, store);
    this.#parts = {
      ...settings,
      sessions,
      passwords: new Passwords(scryptCost),
      guesses: new Guesses(store, time, limits, redis),
      settling: new Settling(settings, this.hooks),
    };
    sweepGuests(store, jobs, time, this.hooks);
  }

  routes(rates: Rates, ratingOf: RatingOf): Router {
    const settings = { ...this.#parts, hooks: this.hooks, rates, ratingOf };
    return playerRoutes(settings).use(accountRoutes(settings), seatRoutes(settings));
  }
}
