import { cut, MAX_RECORD_BYTES, readRecord, redact } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { lineText, refusalText, tell } from "./index.ts";

const record = {
  ...randomMatch({ mode: "duel", difficulty: "easy" }, seededRandom(3)),
  players: [{ side: "hvt", name: 'Zoë "🎲" {' }],
};
const text = JSON.stringify(record, null, 2);
function read(content) {
  const result = readRecord(Buffer.from(typeof content === "string" ? content : JSON.stringify(content)));
  return result.ok ? result : { ok: false, step: result.step, error: refusalText(result) };
}
const withStep = (index, step) => ({ ...record, steps: record.steps.with(index, step) });

test.each([
  ["plain UTF-8", Buffer.from(text)],
  ["a BOM", Buffer.from(`\uFEFF${text}`)],
  ["CRLF", Buffer.from(`\r\n${text.replaceAll("\n", "\r\n")}\r\n`)],
  ["UTF-16LE", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["UTF-16LE and no BOM", Buffer.from(text, "utf16le")],
  ["UTF-16BE and no BOM", Buffer.from(text, "utf16le").swap16()],
])("a record saved with %s reads the same", (_, bytes) => {
  expect(readRecord(bytes)).toEqual({ ok: true, value: record });
});

test.each([
  ["", /is empty/],
  ["\uFEFF \n", /is empty/],
  [" ".repeat(MAX_RECORD_BYTES + 1), /too large.*1 MB/],
  [{ ...record, players: Array(10_000).fill({}) }, /more than 10000 lists and objects/],
  ["hello", /not a match record/],
  ["{}", /no "format"/],
  ['{"format": 1,}', /not valid JSON/],
  [{ ...record, format: 3 }, /format 3, which is newer/],
  [{ ...record, format: "1" }, /must be a number from 1 to 2, not "1"/],
  [{ ...record, mode: "team" }, /"mode" must be one of solo, coop, duel, not "team"/],
  [{ ...record, mode: "coop", difficulty: "impossible" }, /no co-op on Impossible/],
  [{ ...record, options: { critical: "marked" } }, /no option "critical"/],
  [{ ...record, options: { pressure: 2 } }, /"pressure" must be one of single, double, not 2/],
  [{ ...record, void: 1 }, /"void" must be true or false, not 1/],
  [{ ...record, steps: undefined }, /"steps" is missing/],
])("bad file %# names its cause", (content, cause) => {
  expect(read(content)).toEqual({ ok: false, error: expect.stringMatching(cause) });
});

test("a file cut at any byte says so", () => {
  for (let length = 1; length < text.length; length++) expect(read(text.slice(0, length)).error).toMatch(/cut short/);
});

test.each([
  [2, { type: "target", card: "santa" }, /no target card "santa"/],
  [2, { type: "target", card: "constructor" }, /no target card "constructor"/],
  [2, { type: "dance" }, /no step of type "dance"/],
  [2, null, /must be an object/],
  [2, { type: "roll", die: 3 }, /waiting for the target/],
  [5, { type: "variable", number: 2.5 }, /from 1 to 6, not 2.5/],
])("a bad step %i is named: %j", (index, step, cause) => {
  expect(read(withStep(index, step))).toMatchObject({ ok: false, step: index, error: expect.stringMatching(cause) });
});

test("an illegal step is named before a later malformed one", () => {
  const { steps } = withStep(2, { type: "roll", die: 3 });
  expect(read({ ...record, steps: [...steps, "junk"] }).step).toBe(2);
});

test("fields that a later version adds are passed over", () => {
  const steps = record.steps.map((step) => ({ ...step, at: 5 }));
  expect(read({ ...record, steps, venue: "home" }).value).toEqual(record);
});

test("a match that was called off stays so through a file and a view, and its log names no winner", () => {
  const steps = [...record.steps.slice(0, 2), { type: "forfeit", side: "hvt", reason: "timeout" }];
  const lastLine = (match) => lineText(tell(match).at(-1));
  const view = redact(read({ ...record, players: undefined, steps, void: true }).value, "spectator");
  expect(lastLine(view)).toBe("The HVT was away. The match was called off.");
  expect(lastLine({ ...view, void: undefined })).toBe("The HVT ran out of time. The operators win.");
  expect(redact(cut(view, 2), "spectator")).not.toHaveProperty("void");
});
