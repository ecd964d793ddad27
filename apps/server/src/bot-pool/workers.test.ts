import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { actorOf, cut, fold, redact } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import { botMove } from "@hvt/solver";
import { expect, onTestFinished, test, vi } from "vitest";
import { solverWorkers } from "./workers.ts";

const record = randomMatch({ mode: "duel", difficulty: "hard" }, seededRandom(1));
const firstDeploy = fold(record).moments.findIndex(({ before }) => actorOf(before) === "operators");
const view = redact(cut(record, firstDeploy), "operators");
const best = botMove(view, 3, seededRandom(1));

/** The real worker, but a view with a `mishap` runs that code before its move. */
function unluckyWorkers() {
  const folder = mkdtempSync(join(tmpdir(), "hvt-workers-"));
  const script = join(folder, "worker.mjs");
  const source = `import fs from "node:fs";
    process.on("message", (message) => eval(message.params?.[0].mishap));
    await import(${JSON.stringify(new URL("worker.ts", import.meta.url))});`;
  writeFileSync(script, source);
  const workers = solverWorkers({ script: pathToFileURL(script), heapMb: 48 });
  onTestFinished(() => workers.close().then(() => rmSync(folder, { recursive: true })));
  return workers;
}

test("a worker says when it begins, and gives the solver's move", async () => {
  const workers = solverWorkers();
  onTestFinished(() => workers.close());
  const onBegin = vi.fn();
  expect(await workers.solve(view, 3, onBegin).step).toEqual(best);
  expect(onBegin).toHaveBeenCalledOnce();
});

test("a worker that crashes, runs out of heap or is stopped is replaced", async () => {
  const workers = unluckyWorkers();
  const suffer = (mishap) => workers.solve({ ...view, mishap }, 3, () => undefined);
  await expect(suffer("process.exit(1)").step).rejects.toThrow("terminated");
  await expect(suffer("fs.closeSync(2); for (const all = []; ; ) all.push(Array(1e4).fill(0))").step).rejects.toThrow(
    "terminated",
  );
  expect(await suffer("").step).toEqual(best);
  const stuck = suffer("for (;;);");
  stuck.stop();
  await expect(stuck.step).rejects.toThrow("cancelled");
  expect(await suffer("").step).toEqual(best);
});
