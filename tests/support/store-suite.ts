import { actorOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { expect, onTestFinished, test } from "vitest";
import { createMatch } from "../../apps/server/src/match/create.ts";
import { advance } from "../../apps/server/src/match/play.ts";
import { HOST, GUEST, SETTINGS, testWorld } from "../../apps/server/src/match/testing.ts";
import { issueCommitment, secretFor } from "../../apps/server/src/matches/commitments.ts";
import { idForCode, loadMatch, revisionsOf } from "../../apps/server/src/matches/load.ts";
import { deleting, inserting, updating } from "../../apps/server/src/matches/save.ts";
import { required } from "../../apps/server/src/store/query.ts";
import { Store } from "../../apps/server/src/store/store.ts";
import { silent } from "./table.ts";
import { MINUTE } from "./time.ts";

const world = testWorld();
const dealt = (plan) =>
  createMatch({ settings: SETTINGS, entrants: [{ ...HOST, name: "Mára 🎲" }, GUEST], ...plan }, world);
const next = (match, step, now = world.now + 1) => ({
  ...advance(match, [step], { ...world, now }),
  revision: match.revision + 1,
});
const target = (match, now) => next(match, { type: "target", card: "gregor-vanchev" }, now);

/** What every database has to do. `open` gives an empty one. */
export function storeSuite(open) {
  async function emptyStore() {
    const store = new Store(await open(), silent);
    onTestFinished(() => store.close());
    return Object.assign(store, { rows: (sql) => store.read({ sql, parameters: [] }) });
  }

  test("a match loads as it was committed, after every move", async () => {
    const store = await emptyStore();
    const random = seededRandom(1);
    let match = dealt({ clock: 60 });
    expect([await loadMatch(store, match.id), await store.write(inserting(match))]).toEqual([null, true]);
    while (actorOf(match.position)) {
      const after = next(match, randomStep(match.position, random));
      expect(await store.write(updating(match, after))).toBe(true);
      expect(await loadMatch(store, match.id)).toEqual(after);
      match = after;
    }
    expect(await revisionsOf(store, [match.id, "gone", "too"])).toEqual(new Map([[match.id, match.revision]]));
  });

  test("seats, the winner and the time of each step are columns", async () => {
    const store = await emptyStore();
    const match = dealt();
    await store.write(inserting(match));
    await store.write(updating(match, next(match, { type: "forfeit", side: "hvt", reason: "resign" })));
    expect(await store.rows("select side, name, bot, player_id from seats order by number")).toEqual([
      { side: "hvt", name: "Mára 🎲", bot: null, player_id: null },
      { side: "operators", name: "Jonah", bot: null, player_id: null },
    ]);
    expect(await store.rows("select status, winner, due_at from matches")).toEqual([
      { status: "over", winner: "operators", due_at: null },
    ]);
    const times = await store.rows("select made_at from steps order by number");
    expect(times.map(({ made_at }) => made_at - world.now)).toEqual([0, 0, 1]);
  });

  test("of commits that race from one revision, exactly one lands", async () => {
    const store = await emptyStore();
    const before = dealt();
    await store.write(inserting(before));
    const rivals = Array.from({ length: 8 }, (_, index) => target(before, world.now + index));
    const landed = await Promise.all(rivals.map((match) => store.write(updating(before, match))));
    expect(rivals.filter((_, index) => landed[index])).toEqual([await loadMatch(store, before.id)]);
  });

  test("a code belongs to one match, and a commit that cannot hand it to the rematch writes nothing", async () => {
    const store = await emptyStore();
    const [match, rematch] = [dealt({ code: "ABCDEF" }), dealt({ code: "ABCDEF" })];
    expect([await store.write(inserting(match)), await store.write(inserting(rematch))]).toEqual([true, false]);
    const commit = (after) => store.write([...updating(match, after), ...inserting(rematch)]);
    expect(await commit(target(match))).toBe(false);
    expect([await loadMatch(store, match.id), await loadMatch(store, rematch.id)]).toEqual([match, null]);
    expect(await commit({ ...target(match), code: null, next: rematch.id })).toBe(true);
    expect([await idForCode(store, "ABCDEF"), await idForCode(store, "222222")]).toEqual([rematch.id, undefined]);
  });

  test("only the revision that is stored can be deleted, and its seats and steps go with it", async () => {
    const store = await emptyStore();
    const match = dealt();
    await store.write(inserting(match));
    const remove = (each) => store.write([required(deleting(each))]);
    expect([await remove(target(match)), await remove(match)]).toEqual([false, true]);
    expect(await store.rows("select number from seats union all select number from steps")).toEqual([]);
  });

  test("a commitment is spent once, and not after it has expired", async () => {
    const store = await emptyStore();
    const commitment = await issueCommitment(store, world.now);
    expect(await secretFor(store, commitment, world.now + 30 * MINUTE)).toBeNull();
    const { spending } = await secretFor(store, commitment, world.now + 29 * MINUTE);
    const takers = await Promise.all([1, 2, 3].map(() => store.write([...spending, ...inserting(dealt())])));
    expect([takers.filter(Boolean), await store.rows("select revision from matches")]).toEqual([
      [true],
      [{ revision: 0 }],
    ]);
  });
}
