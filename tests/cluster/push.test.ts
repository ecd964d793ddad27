import { expect, onTestFinished, test } from "vitest";
import { started, usePostgres } from "../support/cluster.ts";
import { guest } from "../support/players.ts";
import { ServerProcess } from "../support/process.ts";
import { standInService } from "../support/push.ts";
import { freePort, query, RedisServer } from "../support/services.ts";
import { arrange, DUEL, play, sit, TARGET, variable } from "../support/table.ts";

const postgres = usePostgres();
const PATIENTLY = { timeout: 30_000 };

test("two processes share one key, and between them notify once, and only whoever is not looking", async () => {
  const service = await standInService();
  onTestFinished(service.close);
  const [databaseUrl, redis] = await Promise.all([postgres.newDatabase(), started(new RedisServer())]);
  async function startOne() {
    const port = await freePort();
    const cluster = { redisUrl: redis.url, publicAddress: `127.0.0.1:${port}` };
    const script = { databaseUrl, cluster, pushStandIn: service.origin };
    return started(Object.assign(new ServerProcess({ script }), { port }));
  }
  const [one, two] = await Promise.all([startOne(), startOne()]);
  const [mara, jonah] = [await guest(one.api, "Mara"), await guest(two.api, "Jonah")];
  expect(await mara.account.pushKey()).toBe(await jonah.account.pushKey());
  const [toMara, toJonah] = [await service.subscribe(mara), await service.subscribe(jonah)];

  const { id, code, token } = await mara.api.create({ ...DUEL, daysPerMove: 1 });
  const hvt = await sit(mara.api, id, token);
  const operators = await sit(jonah.api, id, (await jonah.api.join({ code, name: "Jonah" })).token);
  await operators.request("looking", { on: false });
  await hvt.until(({ record }) => record.steps.length > 0);
  const waiting = (kind) => () => query(databaseUrl, "select key from jobs where kind = $1", [kind]);
  await expect.poll(waiting("push-joined"), PATIENTLY).toEqual([]);
  await play({ hvt, operators }, [TARGET, arrange(), variable()]);
  await expect.poll(waiting("push-turn"), PATIENTLY).toEqual([]);
  expect([toMara.titles(), toJonah.titles()]).toEqual([[], ["Your turn"]]);
});
