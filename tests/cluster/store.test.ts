import { test } from "vitest";
import { openDatabase } from "../../apps/server/src/open-database.ts";
import { started, usePostgres } from "../support/cluster.ts";
import { fuzzRoutes } from "../support/fuzz.ts";
import { jobsSuite } from "../support/jobs-suite.ts";
import { ServerProcess } from "../support/process.ts";
import { storeSuite } from "../support/store-suite.ts";
import { silent } from "../support/table.ts";

const postgres = usePostgres();

const emptyDatabase = async () => openDatabase({ databaseUrl: await postgres.newDatabase() }, silent);

storeSuite(emptyDatabase);
jobsSuite(emptyDatabase);

test("no request makes PostgreSQL fail", async () => {
  const env = { DATABASE_URL: await postgres.newDatabase() };
  await fuzzRoutes((await started(new ServerProcess({ env, flags: ["--no-rate-limit"] }))).api);
});
