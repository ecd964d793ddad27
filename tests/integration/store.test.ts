import { rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../apps/server/src/open-database.ts";
import { jobsSuite } from "../support/jobs-suite.ts";
import { tempDir } from "../support/process.ts";
import { storeSuite } from "../support/store-suite.ts";
import { call, duel, resign, serverInProcess, silent, sit, TARGET } from "../support/table.ts";
import { DAY, handWoundTime } from "../support/time.ts";

function emptyDatabase() {
  const folder = tempDir();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return openDatabase({ dataDir: folder }, silent);
}

storeSuite(emptyDatabase);
jobsSuite(emptyDatabase);

test("a copy taken during play restores to a server on which the match goes on, with the same dice", async () => {
  const { api, dataDir, close } = await serverInProcess({ chance: undefined });
  const table = await duel(api);
  const restored = tempDir();
  {
    using database = new DatabaseSync(join(dataDir, "hvt.sqlite"));
    database.exec(`vacuum into '${join(restored, "hvt.sqlite")}'`);
  }
  await table.play(TARGET);
  await close();

  const mara = await sit(
    (await serverInProcess({ dataDir: restored, chance: undefined })).api,
    table.id,
    table.tokens.hvt,
  );
  expect(mara.view.record.steps).toHaveLength(2);
  expect(await mara.move(TARGET)).toEqual({ ok: true });
  expect(mara.view.record.steps).toEqual(table.hvt.view.record.steps);
});

test.each([
  [3, 404],
  [undefined, 200],
])("with KEEP_DAYS %s, a match that ended four days ago is a %i, and one in play is kept", async (keepDays, status) => {
  const time = handWoundTime();
  const { api } = await serverInProcess({ time, keepDays });
  const [finished, running] = [await duel(api), await duel(api)];
  await finished.play(resign("hvt"));
  const statuses = () =>
    Promise.all(
      [finished, running].map(async ({ id }) => (await call(api, "GET", `/api/matches/${id}/record`)).status),
    );
  await time.pass(2 * DAY);
  expect(await statuses()).toEqual([200, 200]);
  await time.pass(2 * DAY);
  await expect.poll(statuses).toEqual([status, 200]);
});
