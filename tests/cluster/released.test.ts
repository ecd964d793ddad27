import { readFileSync } from "node:fs";
import { startServer } from "@hvt/server";
import { expect, test } from "vitest";
import { fixture, notesOf, readFixture, withServer } from "../released/stage.ts";
import { STORED_VISITS } from "../released/stored-visits.ts";
import { usePostgres } from "../support/cluster.ts";
import { query } from "../support/services.ts";

const postgres = usePostgres();
const stored = readFixture("postgres-keys.json");

test.each(Object.entries(readFixture("postgres-answers.json")))("as released: %s", async (name, answers) => {
  const databaseUrl = await postgres.newDatabase();
  await query(databaseUrl, readFileSync(fixture("postgres.sql"), "utf8"));
  const visit = (client) => notesOf(STORED_VISITS[name], client, stored);
  expect(await withServer(startServer, stored.moment, { databaseUrl }, visit)).toMatchObject(answers);
});
