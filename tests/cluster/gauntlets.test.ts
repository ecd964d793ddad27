import { expect, test } from "vitest";
import { startCluster, usePostgres } from "../support/cluster.ts";
import { player, resignedRun, setGauntlet, visitor, withGauntlets } from "../support/gauntlets.ts";
import { device, PASSWORD, registered } from "../support/players.ts";

const postgres = usePostgres();
const PATIENTLY = { timeout: 30_000 };

test("two processes make one daily mission and one run, and keep one board", async () => {
  const { one, two } = await startCluster(postgres);
  const [daily, twin] = await Promise.all([one, two].map(({ api }) => visitor(api).gauntlets.daily()));
  expect(twin).toEqual(daily);

  const jonah = await player(one.api, "Jonah");
  const elsewhere = withGauntlets(device(two.api, {}, jonah.jar));
  const runs = await Promise.all([jonah, elsewhere].map(({ gauntlets }) => gauntlets.run(daily.id, { name: "Jonah" })));
  expect(runs[1].id).toBe(runs[0].id);
  await resignedRun(jonah, daily.id);
  expect(await elsewhere.gauntlets.days()).toMatchObject({ streak: 1, count: 1 });

  const mara = { ...withGauntlets(await registered(two.api, "Mara")), name: "Mara" };
  const id = await setGauntlet(mara);
  const { id: run } = await resignedRun(jonah, id);
  await resignedRun(mara, daily.id);
  await expect
    .poll(() => elsewhere.gauntlets.read(id), PATIENTLY)
    .toMatchObject({ count: 1, yours: { place: 1 }, runs: [{ id: run, result: { assessed: true } }] });
  expect((await visitor(two.api).send("GET", `/api/matches/${run}/record`)).status).toBe(403);
  expect((await mara.gauntlets.own()).gauntlets).toMatchObject([{ id, count: 1 }]);

  await jonah.account.signIn({ handle: "Mara", password: PASSWORD });
  await expect.poll(() => mara.gauntlets.read(id), PATIENTLY).toMatchObject({ count: 0, yours: { id: run } });
  expect(await mara.gauntlets.read(daily.id)).toMatchObject({ count: 1, yours: { id: runs[0].id } });
  expect(await mara.account.data()).toMatchObject({ gauntlets: [{ id }], runs: [{}, {}] });
  await mara.account.delete();
  expect(await visitor(one.api).gauntlets.read(id)).toMatchObject({ builder: "Deleted player" });
});
