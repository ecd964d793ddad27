import { actorOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { fairChance } from "@hvt/server";
import { expect, onTestFinished, test } from "vitest";
import { blankMatch, seatPlayer } from "../../apps/server/src/match/new-match.ts";
import { advance } from "../../apps/server/src/match/play.ts";

/** Past 32 bits, as every real time is. */
const NOW = Date.UTC(2060, 0, 1);

function lobby(more = {}) {
  const blank = { ...blankMatch({ mode: "duel", difficulty: "medium" }, NOW), ...more };
  return seatPlayer(blank, "hvt", { name: "Mára 🎲", tokenHash: "a" });
}

function next(match, step = null) {
  return { ...advance(match, step, { now: NOW + 1, chance: fairChance }), revision: match.revision + 1 };
}

const dealt = (more) => next(seatPlayer(lobby(more), "operators", { name: "Jonah", tokenHash: "b" }));
const target = (match, card = "gregor-vanchev") => next(match, { type: "target", card });

function waiter(tokenHash, createdAt, more) {
  const keys = { commitment: `c-${tokenHash}`, secret: "s", seed: "" };
  return { tokenHash, createdAt, browser: tokenHash, name: "Ana", side: "random", ...keys, paired: null, ...more };
}

/** What every database has to do. `open` gives an empty store. */
export function storeSuite(open) {
  async function emptyStore() {
    const store = await open();
    onTestFinished(() => store.close());
    return store;
  }

  test("a match loads as it was committed, after every move", async () => {
    const store = await emptyStore();
    const random = seededRandom(1);
    let match = dealt();
    expect([await store.load(match.id), await store.create(match)]).toEqual([null, true]);
    while (actorOf(match.position)) {
      const after = next(match, randomStep(match.position, random));
      expect(await store.commit(match, { match: after })).toBe(true);
      expect(await store.load(match.id)).toEqual(after);
      match = after;
    }
    expect(await store.revisions([match.id, "gone"])).toEqual(new Map([[match.id, match.revision]]));
  });

  test("of commits that race from one revision, exactly one lands", async () => {
    const store = await emptyStore();
    const before = dealt();
    await store.create(before);
    const rivals = Array.from({ length: 8 }, (_, index) => ({ ...target(before), movedAt: NOW + index }));
    const landed = await Promise.all(rivals.map((match) => store.commit(before, { match })));
    expect(rivals.filter((_, index) => landed[index])).toEqual([await store.load(before.id)]);
  });

  test("a code belongs to one match, and a commit that cannot hand it to the rematch writes nothing", async () => {
    const store = await emptyStore();
    const match = dealt({ code: "ABCDEF" });
    expect([await store.create(match), await store.create(lobby({ code: "ABCDEF" }))]).toEqual([true, false]);
    const rematch = dealt({ code: "ABCDEF" });
    await expect(store.commit(match, { match: target(match), rematch })).rejects.toThrow();
    expect([await store.load(match.id), await store.load(rematch.id)]).toEqual([match, null]);
    expect(await store.commit(match, { match: { ...target(match), code: null }, rematch })).toBe(true);
    expect([await store.idForCode("ABCDEF"), await store.idForCode("222222")]).toEqual([rematch.id, null]);
  });

  test("only the revision that is stored can be deleted, and its steps go with it", async () => {
    const store = await emptyStore();
    const match = dealt();
    await store.create(match);
    expect([await store.delete(target(match)), await store.delete(match)]).toEqual([false, true]);
    expect([await store.load(match.id), await store.create(match)]).toEqual([null, true]);
  });

  test("listed matches in play come newest first, by pages, and idle ones are found by status", async () => {
    const store = await emptyStore();
    const listed = [2, 1, 0].map((age) => dealt({ listed: true, createdAt: NOW + age }));
    const waiting = lobby({ listed: true });
    for (const match of [...listed, dealt(), waiting]) await store.create(match);
    expect(await store.listed({ movedSince: NOW, limit: 2 })).toEqual(listed.slice(0, 2));
    expect(await store.listed({ movedSince: NOW, limit: 2, before: listed[1] })).toEqual(listed.slice(2));
    expect(await store.listed({ movedSince: NOW + 1, limit: 2 })).toEqual([]);
    expect([await store.untouchedSince("lobby", NOW), await store.untouchedSince("lobby", NOW + 1)]).toEqual([
      [],
      [waiting.id],
    ]);
  });

  test("a commitment is taken once, and not after it has expired", async () => {
    const { commitments } = await emptyStore();
    for (const name of ["one", "two", "three"]) await commitments.add(name, `${name}'s secret`, NOW);
    const takers = await Promise.all([1, 2, 3].map(() => commitments.take("one", NOW - 1)));
    expect(takers.filter(Boolean)).toEqual(["one's secret"]);
    expect(await commitments.take("two", NOW)).toBeNull();
    await commitments.dropExpired(NOW);
    expect(await commitments.take("three", NOW - 1)).toBeNull();
  });

  test("a waiter is offered to later ones, and is paired with only one of them", async () => {
    const store = await emptyStore();
    const { queue } = store;
    const [host, ...guests] = ["a", "b", "c", "d"].map((name, index) => waiter(name, NOW + index));
    for (const each of [host, ...guests]) await queue.add(each);
    await queue.see(host.tokenHash, NOW);
    expect([await queue.hostFor(host, 0), await queue.hostFor(guests[2], 0)]).toEqual([null, host]);
    const matches = guests.map(() => dealt());
    const paired = await Promise.all(guests.map((guest, index) => queue.pair(host, guest, matches[index])));
    const stored = (await Promise.all(matches.map(({ id }) => store.load(id)))).filter(Boolean);
    expect(stored).toEqual([matches[paired.indexOf(true)]]);
    expect((await queue.find("a")).paired).toEqual({ id: stored[0].id, seat: 0 });
    expect(await Promise.all(guests.map(({ tokenHash }) => queue.remove(tokenHash)))).toEqual(
      paired.map((won) => !won),
    );
  });
}
