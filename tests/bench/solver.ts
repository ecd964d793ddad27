import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { cut, fold, PRESETS, redact, STANDARD_DECK } from "@hvt/rules";
import { randomMatch, randomStep, seededRandom } from "@hvt/rules/testing";
import { blindOdds, botMove, rateTargets, review } from "@hvt/solver";
import { forgetSolved } from "../../packages/solver/src/mission.ts";
import { valueOf } from "../../packages/solver/src/value.ts";
import { untunedBestDraft, untunedBlind } from "./untuned.ts";

const DEALS = 21;
const [TEAM, DRAWN, ARRANGED, FIRST_DEPLOY] = [2, 4, 5, 6];
const at = (record, length) => fold(cut(record, length)).position;

const JOBS = {
  "best of 6,720 arrangements": (record) => valueOf(at(record, DRAWN), "open"),
  "blind at the first challenge": (record) => blindOdds(cut(record, ARRANGED)),
  "blind before the draw": (record) => blindOdds(cut(record, DRAWN)),
  "all 30 targets": (record) => rateTargets(cut(record, TEAM)),
  "bot: target": (record) => botMove(cut(record, TEAM), 3, seededRandom(1)),
  "bot: draft": (record) => botMove(cut(record, DRAWN), 3, seededRandom(1)),
  "bot: first deployment": (record) => botMove(redact(cut(record, FIRST_DEPLOY), "operators"), 3, seededRandom(1)),
  review,
};
const UNTUNED = {
  "best of 6,720 arrangements": (record) => untunedBestDraft(at(record, DRAWN)),
  "blind at the first challenge": (record) => untunedBlind(at(record, ARRANGED)),
};

/** The best of a few runs, each with empty caches. */
function time(job, record, runs) {
  const timings = Array.from({ length: runs }, () => {
    forgetSolved();
    const start = performance.now();
    const value = job(record);
    return { ms: performance.now() - start, value };
  });
  return timings.sort((a, b) => a.ms - b.ms)[0];
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const round = (value) => Number(value.toFixed(1));

function mediumDeals() {
  const records = Array.from({ length: DEALS }, (_, seed) =>
    randomMatch({ mode: "duel", difficulty: "medium" }, seededRandom(seed)),
  );
  const rows = Object.entries(JOBS).map(([name, job]) => {
    const tuned = records.map((record) => time(job, record, 3));
    const times = tuned.map(({ ms }) => ms);
    const row = { "median ms": round(median(times)), "slowest ms": round(Math.max(...times)) };
    if (!UNTUNED[name]) return [name, row];
    const untuned = records.map((record) => time(UNTUNED[name], record, 1));
    untuned.forEach(({ value }, deal) => assert(Math.abs(value - tuned[deal].value) < 1e-9, `${name} differs`));
    const slow = median(untuned.map(({ ms }) => ms));
    return [name, { ...row, "untuned ms": round(slow), ratio: round(slow / median(times)) }];
  });
  console.log(`${DEALS} Medium duels, Standard. Targets: 20 ms for the arrangements, 100 ms at the first challenge.`);
  console.table(Object.fromEntries(rows));
}

/** An Easy duel under Tactical, which has the most legal deployments and the most distinct variables. */
function heavyMatch(archetypes) {
  const cards = [];
  for (const archetype of archetypes) {
    cards.push(
      STANDARD_DECK.operators.ids.find(
        (id) => STANDARD_DECK.operators.get(id).archetype === archetype && !cards.includes(id),
      ),
    );
  }
  const random = seededRandom(1);
  const settings = { mode: "duel", difficulty: "easy", options: { ...PRESETS.tactical, roster: "all" } };
  const record = cut(randomMatch(settings, random), 1);
  record.steps.push({ type: "team", cards });
  for (let step; (step = randomStep(fold(record).position, random));) record.steps.push(step);
  return record;
}

const HEAVY_TEAMS = [
  "medic,medic,hacker,spy",
  "medic,medic,recon,demo",
  "medic,medic,medic,hacker",
  "medic,hacker,spy,recon",
];

/** Each job runs once in a new process, so its time includes warming up and its memory is the whole process's peak. */
function heavyTeams() {
  const rows = Object.keys(JOBS).map((name) => {
    const runs = HEAVY_TEAMS.map((team) => {
      const { stdout } = spawnSync(process.execPath, [import.meta.filename, name, team], { encoding: "utf8" });
      return { team, ...JSON.parse(stdout) };
    });
    const { team, ms } = runs.toSorted((a, b) => b.ms - a.ms)[0];
    return [name, { "worst ms": Math.round(ms), team, "peak MB": Math.round(Math.max(...runs.map(({ mb }) => mb))) }];
  });
  console.log("Easy with Medics, Tactical, in a new process. Targets for the odds: 2,000 ms and 200 MB.");
  console.table(Object.fromEntries(rows));
}

const [job, team] = process.argv.slice(2);
if (job) {
  const { ms } = time(JOBS[job], heavyMatch(team.split(",")), 1);
  console.log(JSON.stringify({ ms, mb: process.resourceUsage().maxRSS / 1024 }));
} else {
  console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
  mediumDeals();
  heavyTeams();
}
