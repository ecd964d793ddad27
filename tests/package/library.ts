import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { actorOf, winnerOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { expect } from "vitest";
import { DUEL, positionAt, sit } from "../support/table.ts";

const CHECKOUT = join(import.meta.dirname, "../..");
const EXAMPLE = /```js\n(.*?)```/s.exec(readFileSync(join(CHECKOUT, "docs/bots.md"), "utf8"))[1];

/** Each of these would pass if the types were missing or `any`, and TypeScript would then report the directive. */
const MISTAKES = `
import { playInvite } from "operator-tactics-hvt/client";
import { fold } from "operator-tactics-hvt/rules";
import { rateMoves } from "operator-tactics-hvt/solver";
// @ts-expect-error
playInvite("", { name: "", choose: (view) => view.record });
// @ts-expect-error
fold({});
// @ts-expect-error
rateMoves(1);
`;

async function playHost(seat) {
  const random = seededRandom(3);
  for (;;) {
    await seat.until(({ viewer }) => [viewer, null].includes(actorOf(positionAt(seat))));
    const step = randomStep(positionAt(seat), random);
    if (!step) return winnerOf(positionAt(seat));
    expect(await seat.move(step)).toEqual({ ok: true });
  }
}

/** The docs' example, as it is printed, on the machine's own Node. */
export async function expectExampleToPlay(machine, project, api) {
  writeFileSync(join(project, "my-bot.mjs"), EXAMPLE);
  const { id, token, code } = await api.create({ ...DUEL, side: "hvt" });
  const [output, winner] = await Promise.all([
    machine.run(project, "node", "my-bot.mjs", `${api.url}/j/${code}`),
    sit(api, id, token).then(playHost),
  ]);
  expect(output).toBe(winner === "operators" ? "Careful won." : "Careful lost.");
}

/** The declarations are checked too, so one that imports a package which was not installed fails here. */
export async function expectTypes(machine, project) {
  writeFileSync(join(project, "my-bot.mts"), EXAMPLE);
  writeFileSync(join(project, "mistakes.mts"), MISTAKES);
  const tsc = join(CHECKOUT, "node_modules/typescript/bin/tsc");
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--skipDefaultLibCheck", "--types", "node"];
  const roots = ["--typeRoots", join(CHECKOUT, "node_modules/@types")];
  const checking = machine.run(project, "node", tsc, ...flags, ...roots, "my-bot.mts", "mistakes.mts");
  expect(await checking.catch(({ stdout, message }) => stdout || message)).toBe("");
}
