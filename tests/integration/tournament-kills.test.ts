import { fairChance, memoryStore } from "@hvt/server";
import { expect, test } from "vitest";
import { device, serverForPlayers } from "../support/players.ts";
import { serverProcess, silent } from "../support/table.ts";
import { handWoundTime, MINUTE } from "../support/time.ts";
import { concede, evening, withCalls } from "../support/tournaments.ts";

/** The database as one process has it. Once `dieAfter` that many more writes, the last lands unanswered and no other does. */
function mortal(database) {
  let left = Infinity;
  const requireLife = () => {
    if (left === 0) throw new Error("The process is dead.");
  };
  return {
    dieAfter: (writes) => (left = writes),
    isDead: () => left === 0,
    faultOf: () => "store-unreachable",
    close: async () => undefined,
    read: async (query) => (requireLife(), database.read(query)),
    async write(queries) {
      requireLife();
      if (queries.some(({ sql }) => /"(tournaments|matches|jobs)"/.test(sql))) left--;
      const landed = await database.write(queries);
      requireLife();
      return landed;
    },
  };
}

/** Two rounds that nobody comes to, the second following by itself. False if they took fewer writes than that. */
async function diesAfter(writes) {
  const [database, time] = [await memoryStore(), handWoundTime()];
  const options = { time, chance: fairChance, log: silent };
  const store = mortal(database);
  const first = await serverForPlayers({ ...options, store });
  const { id, organiser, start } = await evening(first.api, ["Ada", "Ben", "Cy", "Dee"], { auto: true });
  await time.pass(0);
  store.dieAfter(writes);
  const told = await start().catch(() => null);
  for (let step = 0; step < 15 && !store.isDead(); step++) await time.pass(MINUTE / 4);
  const died = store.isDead();
  await first.close();

  const second = await serverForPlayers({ ...options, store: mortal(database) });
  // Nobody asks for the tournament meanwhile, so its jobs alone have to bring it to its end.
  await time.pass(10 * MINUTE);
  const { over, rounds } = await withCalls(device(second.api, {}, organiser.jar)).calls.read(id);
  const stored = await database.read({ sql: "select id from matches", parameters: [] });
  const noShow = { result: "neither", decidedBy: "no-show" };
  expect({ writes, over, rounds }).toMatchObject({ writes, over: true, rounds: Array(2).fill([noShow, noShow]) });
  expect(stored.map((row) => row.id).sort()).toEqual(
    rounds.flatMap((round) => round.map(({ series }) => series)).sort(),
  );
  if (told) expect(rounds[0]).toMatchObject(told.rounds[0].map(({ series, players }) => ({ series, players })));
  await second.close();
  await database.close();
  return died;
}

test("a death after any one write loses no result, and deals no table twice", { timeout: 180_000 }, async () => {
  let writes = 1;
  while (await diesAfter(writes)) writes++;
  expect(writes).toBeGreaterThan(15);
});

test("a result that was acknowledged just before a real kill is there for the next round", async () => {
  const { server, api } = await serverProcess();
  const { start, playerOf } = await evening(api, ["Ada", "Ben"], { rounds: 2 });
  const [{ series, players }] = (await start()).rounds[0];
  await concede(playerOf(players[0]), series);
  await server.restart();
  expect((await start()).rounds).toMatchObject([[{ series, winner: players[1] }], [{ result: "playing" }]]);
});
