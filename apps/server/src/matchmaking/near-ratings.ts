import type { Waiter } from "./waiters.ts";

/** The gap in rating that a waiter accepts at once, and how fast it widens. After two seconds it takes in everyone. */
const GAP = { atOnce: 150, perMillisecond: 0.425, widest: 1000 };
/** Ratings this close count as equal, so that among them the longest wait ends first. */
const BAND = 25;
/** Where a waiter with no rating is placed, and everyone who wants a single match, which is not rated. */
const MIDDLE = 1500;

export type Seeker = Pick<Waiter, "side" | "legs" | "created_at"> & { rating: number | null };

function bandOf({ legs, rating }: Seeker): number {
  return Math.round(((legs === 2 ? rating : null) ?? MIDDLE) / BAND);
}

function firstIn<Each>(band: ReadonlyMap<Each, number> | undefined, suits: (other: Each) => boolean) {
  for (const entry of band ?? []) if (suits(entry[0])) return entry;
  return undefined;
}

/** The waiters who are still free, by side and rating, so that no search passes over a crowd that does not suit. */
export class FreeWaiters<Each extends Seeker> {
  /** Each waiter with their place in the queue, in that order. */
  readonly #bands: Record<Seeker["side"], Map<number, Map<Each, number>>> = {
    operators: new Map(),
    hvt: new Map(),
    random: new Map(),
  };

  constructor(waiters: readonly Each[]) {
    waiters.forEach((waiter, place) => {
      const [bands, band] = [this.#bands[waiter.side], bandOf(waiter)];
      bands.set(band, (bands.get(band) ?? new Map<Each, number>()).set(waiter, place));
    });
  }

  /** False if they were taken already. */
  take(waiter: Each): boolean {
    return this.#bands[waiter.side].get(bandOf(waiter))?.delete(waiter) ?? false;
  }

  /** The nearest in rating who suits, within the gap that this waiter has come to accept. */
  nearest(waiter: Each, now: number, suits: (other: Each) => boolean): Each | undefined {
    const gap = Math.min(GAP.widest, GAP.atOnce + GAP.perMillisecond * Math.max(0, now - waiter.created_at));
    const sides = Object.entries(this.#bands).filter(([side]) => side === "random" || side !== waiter.side);
    const own = bandOf(waiter);
    for (let away = 0; away * BAND <= gap; away++) {
      let earliest: [Each, number] | undefined;
      for (const [, bands] of sides) {
        for (const band of [own - away, own + away]) {
          const first = firstIn(bands.get(band), suits);
          if (first && (!earliest || first[1] < earliest[1])) earliest = first;
        }
      }
      if (earliest) return earliest[0];
    }
    return undefined;
  }
}
