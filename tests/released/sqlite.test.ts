import { startServer } from "@hvt/server";
import { expect, test, vi } from "vitest";
import { PROTOCOL_VISITS } from "./protocol-visits.ts";
import { notesOf, readFixture, withServer } from "./stage.ts";
import { STORED_VISITS } from "./stored-visits.ts";

const stored = readFixture("sqlite-keys.json");
const visits = { ...STORED_VISITS, ...PROTOCOL_VISITS };

test.each(Object.entries(readFixture("sqlite-answers.json")))("as released: %s", async (name, answers) => {
  // The SDK warns of a field or a message that the released client does not know.
  using warn = vi.spyOn(console, "warn");
  const notes = await withServer(startServer, stored.moment, {}, (client) => notesOf(visits[name], client, stored));
  expect(notes).toMatchObject(answers);
  expect(warn).not.toHaveBeenCalled();
});
