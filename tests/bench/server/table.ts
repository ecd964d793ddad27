import { deepStrictEqual } from "node:assert";
import { otherSide } from "@hvt/rules";

/** One connection, to either server. */
class Viewer {
  #steps = [];
  #waiter = null;

  constructor(connect, viewer) {
    this.connection = connect(viewer, ({ steps }) => {
      this.#steps = steps;
      if (steps.length >= this.#waiter?.length) this.#waiter.resolve(performance.now());
    });
  }

  get steps() {
    return this.#steps;
  }

  /** The moment at which this viewer has that many steps. */
  sees(length) {
    if (this.#steps.length >= length) return Promise.resolve(performance.now());
    return new Promise((resolve) => (this.#waiter = { length, resolve }));
  }
}

/** A seeded duel at a server: two players and their spectators. */
export class Table {
  #played = 0;

  static async open(server, duel, spectators = 1) {
    const connect = await server.openDuel(duel);
    const viewers = [];
    for (const name of ["hvt", "operators", ...Array(spectators).fill("spectator")]) {
      const viewer = new Viewer(connect, name);
      await viewer.sees(duel.moves[0].at);
      viewers.push(viewer);
    }
    return Object.assign(new Table(), { duel, viewers, players: { hvt: viewers[0], operators: viewers[1] } });
  }

  get isOver() {
    return this.#played === this.duel.moves.length;
  }

  /** Plays the next move. Gives the milliseconds until the opponent had it, and until everyone had. */
  async move() {
    const { side, step, after } = this.duel.moves[this.#played++];
    const arrivals = Promise.all(this.viewers.map((viewer) => viewer.sees(after)));
    const sent = performance.now();
    const [seen] = await Promise.all([arrivals, this.players[side].connection.move(step)]);
    const opponent = this.viewers.indexOf(this.players[otherSide(side)]);
    return { opponent: seen[opponent] - sent, everyone: Math.max(...seen) - sent };
  }

  /** Plays the rest, checks that every viewer was shown the very duel that was meant, and leaves. */
  async finish() {
    const delays = [];
    while (!this.isOver) delays.push(await this.move());
    for (const { steps, connection } of this.viewers) {
      deepStrictEqual(steps, this.duel.steps);
      connection.close();
    }
    return delays;
  }
}

/** Does the work for every item, so many at a time. */
export async function inParallel(items, width, work) {
  const results = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: width }, worker));
  return results;
}

export async function playDuels(server, duels, width) {
  return (await inParallel(duels, width, async (duel) => (await Table.open(server, duel)).finish())).flat();
}
