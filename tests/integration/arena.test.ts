import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { actorOf, choicesOf, fold, judgeLegs, readRecord, winnerOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { accuracyOf, assess } from "@hvt/solver";
import { afterAll, expect, test } from "vitest";
import { cleanEnvironment, HVT, tempDir } from "../support/process.ts";
import { DUEL, positionAt, resign, serverInProcess, sit } from "../support/table.ts";

const ROOT = join(import.meta.dirname, "../..");
const folder = tempDir();
const place = { cwd: folder, env: cleanEnvironment({ TMPDIR: folder }) };
afterAll(() => rmSync(folder, { recursive: true }));

const hvt = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [HVT, ...args], place, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
const textOf = (file) => readFileSync(join(folder, file), "utf8");
const linesOf = (file) => textOf(file).trim().split("\n").map(JSON.parse);

/** The command of a bot that notes its id and its input, and runs this code for line `number`. */
function script(name, code) {
  writeFileSync(
    join(folder, `${name}.cjs`),
    `const fs = require("fs");
    fs.appendFileSync("${name}.pid", process.pid + "\\n");
    let number = 0;
    require("readline").createInterface(process.stdin).on("line", (line) => {
      fs.appendFileSync("${name}.jsonl", line + "\\n");
      number++;
      const first = JSON.stringify(JSON.parse(line).choices[0]);
      ${code}
    });`,
  );
  return `node ${name}.cjs`;
}

/** A killed process may linger as a zombie, which still answers to its id. */
function isRunning(name) {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${linesOf(`${name}.pid`)[0]}/status`, "utf8"));
  } catch {
    return false;
  }
}

function expectOwnViews(questions) {
  expect(questions.length).toBeGreaterThan(2);
  for (const { side, record, choices } of questions) {
    const { position } = fold(record);
    expect(actorOf(position)).toBe(side);
    expect(choices).toEqual(choicesOf(position, side));
    if (side === "hvt") continue;
    expect(position.hand).toEqual(Array(8).fill(null));
    expect(position.gauntlet.slice(position.cleared + 1).filter(Boolean)).toEqual([]);
  }
}

test("a program is started once, sees only its own view, and its lost series are saved", async () => {
  // As Windows might print it, with a blank line too.
  const bot = script("plain", String.raw`process.stdout.write("\uFEFF " + first + "\r\n\r\n");`);
  const flags = ["--series", "2", "--seed", "3", "--save-lost", "lost/here", "--json"];
  const { status, stdout, stderr } = await hvt("arena", bot, "2", ...flags);
  expect([status, stderr]).toEqual([0, "1/2 series\n2/2 series\n"]);
  expect(linesOf("plain.pid")).toHaveLength(1);
  const questions = linesOf("plain.jsonl");
  expectOwnViews(questions);
  expect(new Set(questions.map(({ side }) => side)).size).toBe(2);

  const files = readdirSync(join(folder, "lost/here")).sort();
  const legs = files.map((file) => readRecord(readFileSync(join(folder, "lost/here", file))).value);
  expect(files[0]).toBe("seed-3-series-001-leg-1.json");
  expect([judgeLegs(legs[0], legs[1]).value.winner, judgeLegs(legs[2], legs[3]).value.winner]).toEqual([2, 1]);
  const accuracy = [bot, "Veteran bot"].map((name) =>
    accuracyOf(legs.map((leg) => assess(leg).sides[leg.players.find((player) => player.name === name).side])),
  );
  expect(JSON.parse(stdout)).toMatchObject({
    wins: [0, 2],
    draws: 0,
    accuracy: accuracy.map((each) => expect.closeTo(each, 9)),
    standardError: { accuracy: [expect.any(Number), expect.any(Number)] },
  });
});

test("a seed gives the same figures again, and another seed gives others", async () => {
  const play = async (seed) =>
    JSON.parse((await hvt("arena", "1", "2", "--series", "1", "--seed", seed, "--json")).stdout).accuracy;
  const [one, again, other] = await Promise.all(["5", "5", "6"].map(play));
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test.skipIf(spawnSync("python3", ["--version"]).status !== 0)("the Python example plays a series", async () => {
  const { status, stdout } = await hvt("arena", `python3 "${join(ROOT, "examples/my_bot.py")}"`, "1", "--series", "1");
  expect(status).toBe(0);
  expect(stdout).toMatch(/my_bot\.py" +[01] +\d+\.0 +\d+\.\d\n/);
});

test("the docs show the Python example as it is", () => {
  const [docs, example] = ["docs/bots.md", "examples/my_bot.py"].map((file) => readFileSync(join(ROOT, file), "utf8"));
  expect(docs).toContain(example);
});

const atLineTwo = (ending) => new RegExp(`is at fault on line 2 of its output:\n  ${ending}`);

test.concurrent.for([
  ["crashes", "throw new Error('Oops')", /Oops[^]*without answering line 2 of its input.\nIts exit code was 1/],
  ["chatters", String.raw`console.log("hm\x1b[2J")`, atLineTwo(String.raw`hm \[2J\nThat is not JSON`)],
  ["counts", "console.log(0)", atLineTwo("0\nThat is not a step")],
  ["floods", "process.stdout.write('x'.repeat(1e6))", atLineTwo("x{200}…\nThe line is longer than")],
  ["rolls", `console.log('{"type":"roll","die":6}')`, atLineTwo('{"type":"roll","die":6}\nThat move is illegal')],
  ["forfeits", `console.log('{"type":"forfeit","side":"hvt","reason":"resign"}')`, atLineTwo(".*\n.* A forfeit is")],
])("a bot that %s is named, with the line at fault", async ([name, misdeed, complaint]) => {
  const bot = script(name, `if (number === 1) console.log(first); else ${misdeed};`);
  const { status, stdout, stderr } = await hvt("arena", bot, "1", "--timeout", "50", "--json");
  expect(status).toBe(1);
  expect(stderr).toMatch(complaint);
  const { error } = JSON.parse(stdout);
  expect(error).toContain(`The arena stopped in series 1 of seed 1.\nThe bot "${bot}" `);
  expect(JSON.parse(readFileSync(/saved in (.*)/.exec(error)[1], "utf8"))).toEqual(linesOf(`${name}.jsonl`)[1]);
});

test("a second answer to one question is not played as the next move", async () => {
  const bot = script("twice", String.raw`console.log(first + "\n" + first);`);
  const { status, stderr } = await hvt("arena", bot, "1", "--timeout", "50");
  expect(status).toBe(1);
  expect(stderr).toMatch(atLineTwo(".*\nThat was printed before it was asked for"));
});

test("a bot that hangs is named", async () => {
  const { status, stderr } = await hvt("arena", "1", "printf half; sleep 600", "--timeout", "1");
  expect(status).toBe(1);
  expect(stderr).toContain('"printf half; sleep 600" did not answer line 1 of its input within 1 s.');
  expect(stderr).toContain("no line break after it:\n  half");
});

test.runIf(process.platform === "linux")("Ctrl+C ends a bot that is stuck, behind its shell", async () => {
  const bot = `${script("stuck", "console.error('stuck'); for (;;);")}; true`;
  const arena = spawn(process.execPath, [HVT, "arena", bot, "1", "--timeout", "50"], place);
  await once(arena.stderr, "data");
  expect(isRunning("stuck")).toBe(true);
  arena.kill("SIGINT");
  expect(await once(arena, "exit")).toEqual([130, null]);
  await expect.poll(() => isRunning("stuck")).toBe(false);
});

test.concurrent.for([
  [["arena", "1", "4"], 'A bot is 1, 2, 3 or a command, not "4".'],
  [["arena", "no-such-bot", "1"], "the command was not found"],
  [["arena", `"${join(ROOT, "README.md")}"`, "1"], "the file is not executable"],
  [["arena", "1", "2", "--save-lost", HVT], "That is a file, not a folder."],
])("hvt %j is refused", async ([args, sentence]) => {
  expect(await hvt(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(sentence) });
});

test("hvt bot --exec plays a duel on a server, and a mistyped command leaves the seat free", async () => {
  const { api } = await serverInProcess();
  const { id, token, code } = await api.create({ ...DUEL, side: "hvt" });
  const join = (command) => hvt("bot", `${api.url}/j/${code}`, "--once", "--timeout", "50", "--exec", command);
  expect((await join("no-such-bot")).stderr).toContain('The bot "no-such-bot" stopped as soon as it was started.');

  const me = await sit(api, id, token);
  const playing = join(script("live", "console.log(first);"));
  const random = seededRandom(5);
  for (;;) {
    await me.until(() => ["hvt", null].includes(actorOf(positionAt(me))));
    if (winnerOf(positionAt(me))) break;
    expect(await me.move(randomStep(positionAt(me), random))).toEqual({ ok: true });
  }
  expect(await playing).toMatchObject({ status: 0, stdout: expect.stringMatching(/win/) });
  expectOwnViews(linesOf("live.jsonl"));
});

test("hvt bot says who takes a series", async () => {
  const { api } = await serverInProcess();
  const { id, token, code } = await api.create({ ...DUEL, side: "hvt", legs: 2 });
  const me = await sit(api, id, token);
  const playing = hvt("bot", `${api.url}/j/${code}`, "--once");
  await me.until(({ record }) => record.steps.length > 0);
  expect(await me.move(resign("hvt"))).toEqual({ ok: true });
  expect((await playing).stdout).toMatch(/\nYour bot takes the series by forfeit\.\n$/);
});
