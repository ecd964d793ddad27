import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cut, redact, STANDARD_DECK } from "@hvt/rules";
import { expect, test } from "vitest";
import { jsonLines, scratchFiles, vector, WALKTHROUGH, walkthrough } from "../support/files.ts";
import { hvt } from "../support/process.ts";

const { folder, file } = scratchFiles();

test.each([
  ["rules.jsonl", 150],
  ["versus-rules.jsonl", 80],
])("hvt replay agrees with every vector in %s", (name, count) => {
  const cases = jsonLines(readFileSync(vector(name), "utf8"));
  const { stdout, status } = hvt([
    "replay",
    "--json",
    ...cases.map(({ record }, index) => file(`${index}.json`, record)),
  ]);
  const unordered = (result) => ({ ...result, choices: new Set(result.choices) });
  const wanted = cases.map((each) =>
    "step" in each.expect ? { ...each.expect, error: expect.any(String) } : each.expect,
  );
  expect(cases).toHaveLength(count);
  expect(jsonLines(stdout).map(unordered)).toEqual(wanted.map(unordered));
  expect(status).toBe(1);
});

test("the rulebook's walkthrough ends as printed", () => {
  const { stdout, status } = hvt(["replay", WALKTHROUGH, "--json"]);
  const team = { "cass-murtagh": "wounded", "dario-vasquez": "active", "amara-diallo": "active" };
  expect([JSON.parse(stdout), status]).toEqual([{ winner: "operators", hp: 0, team, choices: [] }, 0]);
});

test("it tells the mission in words", () => {
  const { stdout } = hvt(["replay", WALKTHROUGH]);
  expect(stdout).toContain("Ironwall deploys under Pressure, needs 5+, rolls 5: Clear.");
  expect(stdout).toContain("Vanchev goes down in turn 2. The operators win.");
});

test("it tells a redacted record, and says where it stops", () => {
  const { stdout, status } = hvt(["replay", file("view.json", redact(cut(walkthrough, 8), "spectator"))]);
  expect(stdout).toMatch(/Challenge 2: System Failure[^]*stops here, with the operators next/);
  expect(status).toBe(0);
});

test("a bad file is named, and the others still run", () => {
  const paths = [
    file("empty.json", ""),
    join(folder, "missing.json"),
    folder,
    file("big.json", " ".repeat(3e6)),
    WALKTHROUGH,
  ];
  const { stdout, stderr, status } = hvt(["replay", ...paths]);
  expect(stderr.trim().split("\n")).toEqual(
    [/empty.json: .*is empty/, /missing.json: .*no such file/, /is a folder/, /big.json: .*too large/].map((line) =>
      expect.stringMatching(line),
    ),
  );
  expect(stdout).toContain("The operators win.");
  expect(status).toBe(1);
});

test("a name in a record cannot drive the terminal", () => {
  const steps = [{ type: "forfeit", side: "operators", reason: "resign" }];
  const record = { ...walkthrough, steps, players: [{ side: "operators", name: "Eve\u001b[2J" }] };
  expect(hvt(["replay", file("escape.json", record)]).stdout).toContain("Eve [2J resigned");
});

test("all 98 cards have the tabletop game's names and numbers", () => {
  const facts = JSON.parse(readFileSync(vector("card-facts.json"), "utf8"));
  const listed = (cards, change = () => ({})) =>
    cards.ids.map((id) => ({ id, ...cards.get(id), ...change(cards.get(id)) }));
  const variables = (card) => ({
    variables: Object.values(card.variables).map(({ threshold, tag = null }) => ({ threshold, tag })),
  });
  expect({
    operators: listed(STANDARD_DECK.operators, ({ faction }) => ({ generic: faction === null })),
    hvts: listed(STANDARD_DECK.targets),
    scenarios: listed(STANDARD_DECK.scenarios),
    challenges: listed(STANDARD_DECK.challenges, variables),
  }).toMatchObject(facts);
});
