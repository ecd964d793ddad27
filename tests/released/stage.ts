import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ReleasedClient } from "./client.ts";

export const fixture = (...path) => join(import.meta.dirname, "fixtures", ...path);
export const readFixture = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

/** Time that runs at its usual pace, from this moment on. */
export function timeFrom(moment) {
  const offset = moment - Date.now();
  return {
    now: () => Date.now() + offset,
    after(delay, action) {
      const timer = setTimeout(action, delay);
      return () => clearTimeout(timer);
    },
  };
}

/** Runs `use` against a server on a copy of the SQLite fixture, or on the database that `options` names. */
export async function withServer(startServer, moment, options, use) {
  const scratch = mkdtempSync(join(tmpdir(), "hvt-test-"));
  if (!options.databaseUrl && !options.dataDir) copyFileSync(fixture("hvt.sqlite"), join(scratch, "hvt.sqlite"));
  const place = { port: 0, host: "127.0.0.1", dataDir: scratch };
  const server = await startServer({ ...place, rateLimit: false, time: timeFrom(moment), ...options });
  const client = new ReleasedClient(`http://127.0.0.1:${server.port}`);
  try {
    return await use(client);
  } finally {
    client.close();
    await server.close();
    rmSync(scratch, { recursive: true });
  }
}

const MADE_AT_RANDOM = {
  id: /^[0-9a-f]{32}$/,
  next: /^[0-9a-f]{32}$/,
  code: /^[23456789ABCDEFGHJKMNPQRSTUVWXYZ]{6}$/,
  token: /^\S{20,}$/,
  ticket: /^\S{20,}$/,
  commitment: /^[0-9a-f]{64}$/,
  nextCommitment: /^[0-9a-f]{64}$/,
};

/** What a visit notes down. A new id, code or token differs on each run, so only its form is kept. */
export async function notesOf(visit, client, stored) {
  const known = JSON.stringify(stored);
  const mask = (key, value) =>
    typeof value === "string" && MADE_AT_RANDOM[key]?.test(value) && !known.includes(value) ? `a new ${key}` : value;
  const notes = {};
  await visit(client, stored, (name, value) => {
    notes[name] = JSON.parse(JSON.stringify(value, mask));
  });
  return notes;
}

/** Runs in a page. Playwright's own clock would replace its timers too. */
export function shiftDate(offset) {
  const now = Date.now;
  Date.now = () => now() + offset;
}
