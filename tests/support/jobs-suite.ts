import { expect, onTestFinished, test, vi } from "vitest";
import { Jobs } from "../../apps/server/src/jobs/jobs.ts";
import { Uptime } from "../../apps/server/src/jobs/uptime.ts";
import { GUEST, HOST, SETTINGS } from "../../apps/server/src/match/testing.ts";
import { fairChance } from "../../apps/server/src/match/world.ts";
import { Matches } from "../../apps/server/src/matches/service.ts";
import { required } from "../../apps/server/src/store/query.ts";
import { Store } from "../../apps/server/src/store/store.ts";
import { resign, silent } from "./table.ts";
import { handWoundTime, MINUTE, SECOND } from "./time.ts";

/** What jobs and uptime have to do on every database. `open` gives an empty one. */
export function jobsSuite(open) {
  async function world() {
    const [store, time, log] = [
      new Store(await open(), silent),
      handWoundTime(),
      { ...silent, warn: vi.fn(), error: vi.fn() },
    ];
    const settings = { store, time, log, shared: false };
    const running = [];
    onTestFinished(async () => {
      await Promise.all(running.map((each) => each.stop()));
      await store.close();
    });
    /** One process's share of the jobs. */
    const worker = (handlers) => {
      const jobs = new Jobs(settings);
      for (const [kind, handler] of Object.entries(handlers)) jobs.handle(kind, handler);
      running.push(jobs);
      return jobs;
    };
    const rows = () => store.read({ sql: "select kind, key, due_at from jobs order by key", parameters: [] });
    /** Winds the time in steps until the value is as expected, since PostgreSQL answers in real time. */
    const soon = (read, step = 0) => expect.poll(() => time.pass(step).then(read));
    return {
      ...settings,
      settings,
      worker,
      rows,
      soon,
      job: (key, kind = "note") => ({ kind, key, dueAt: time.now() }),
    };
  }

  test("a feature hears that a match ended from a job that outlives the process which ended it", async () => {
    const { settings, worker, rows, soon, job } = await world();
    const dying = { ...settings, jobs: worker({}), uptime: new Uptime(settings), chance: fairChance };
    const matches = new Matches(dying);
    matches.onEnd(({ id }) => job(id));
    const { id } = await matches.create({ settings: SETTINGS, entrants: [HOST, GUEST] });
    expect(await rows()).toEqual([]);
    await matches.change(id, { type: "move", by: { seat: 0 }, move: { at: 2, step: resign("hvt") } });
    const note = vi.fn();
    await worker({ note }).start();
    await soon(rows).toEqual([]);
    await matches.change(id, { type: "offer-rematch", by: { seat: 0 }, seed: "" });
    expect([note.mock.calls, await rows()]).toEqual([[[id, false]], []]);
  });

  test("a job is not written if what calls for it is not", async () => {
    const { worker, rows, job } = await world();
    const nothing = required({ sql: "delete from matches where id = 'none'", parameters: [] });
    expect([await worker({}).writeWith([nothing], [job("a")]), await rows()]).toEqual([false, []]);
  });

  test("of two processes, one takes each job", async () => {
    const { worker, rows, soon, job } = await world();
    const note = vi.fn();
    const workers = [worker({ note }), worker({ note })];
    await workers[0].writeWith(
      [],
      Array.from("abcdef", (key) => job(key)),
    );
    await Promise.all(workers.map((each) => each.start()));
    await soon(rows).toEqual([]);
    expect(note.mock.calls.map(([key]) => key).toSorted()).toEqual([..."abcdef"]);
  });

  test("a job whose process dies in the middle of it runs again elsewhere", async () => {
    const { worker, rows, soon, job } = await world();
    const [stuck, note] = [vi.fn(() => new Promise(() => undefined)), vi.fn()];
    const dying = worker({ note: stuck });
    await dying.writeWith([], [job("a")]);
    await dying.start();
    await soon(() => stuck.mock.calls.length).toBe(1);
    await dying.stop();
    await worker({ note }).start();
    await soon(rows, 10 * SECOND).toEqual([]);
    expect(note.mock.calls).toEqual([["a", false]]);
  });

  test("a job that keeps failing is set aside and logged, and holds up no other", async () => {
    const { worker, rows, soon, job, log } = await world();
    const [broken, note] = [vi.fn(() => Promise.reject(new Error("broken"))), vi.fn()];
    const jobs = worker({ broken, note });
    await jobs.writeWith([], [job("a", "broken"), job("b")]);
    await jobs.start();
    await soon(() => note.mock.calls).toEqual([["b", false]]);
    await soon(rows, MINUTE).toEqual([{ kind: "broken", key: "a", due_at: null }]);
    await soon(() => log.error.mock.calls).toEqual([[{ job: "broken", tries: 5 }, expect.stringMatching(/set aside/)]]);
    expect(broken.mock.calls.map(([, isLastTry]) => isLastTry)).toEqual([false, false, false, false, true]);
    expect(log.warn).toHaveBeenCalledTimes(5);
  });

  test("a job that is cut short by stopping is kept, and is no warning", async () => {
    const { worker, rows, soon, job, log } = await world();
    let cutShort;
    const jobs = worker({ note: () => new Promise((_, reject) => (cutShort = reject)) });
    await jobs.writeWith([], [job("a")]);
    await jobs.start();
    await soon(() => cutShort).toBeDefined();
    const stopped = jobs.stop();
    cutShort(new Error("The solver has stopped."));
    await stopped;
    expect([log.warn.mock.calls, await rows()]).toMatchObject([[], [{ key: "a" }]]);
  });

  test("uptime stands still while no process runs, and gives pages three seconds to come back", async () => {
    const { settings, time } = await world();
    const first = new Uptime(settings);
    await first.start();
    const began = first.now();
    await time.pass(10 * MINUTE);
    await first.stop();
    await time.pass(30 * MINUTE);
    const second = new Uptime(settings);
    await second.start();
    expect(second.now() - began).toBe(10 * MINUTE - 3 * SECOND);
    await second.stop();
  });
}
