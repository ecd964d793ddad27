import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { cut, fold, PRESETS, redact, STANDARD_DECK } from "@hvt/rules";
import { randomMatch, randomStep, seededRandom } from "@hvt/rules/testing";
import { botMove, contestOdds, estimatedOdds, rateTargets, review } from "@hvt/solver";
import { forgetSolved } from "../../packages/solver/src/mission.ts";
import { valueOf } from "../../packages/solver/src/value.ts";
import { untunedBestDraft, untunedBlind } from "./untuned.ts";

/** The record up to the first step of this type. */
const before = (record, type) =>
  cut(
    record,
    record.steps.findIndex((step) => step.type === type),
  );
const at = (record, type) => fold(before(record, type)).position;
const strongest = (view) => botMove(view, 3, seededRandom(1));

const JOBS = {
  "best draft": (record) => valueOf(at(record, "arrange"), "open"),
  "blind at the first challenge": (record) => contestOdds(before(record, "variable")),
  "blind before the draw": (record) => contestOdds(before(record, "draw")),
  "its estimate": (record) => estimatedOdds(before(record, "draw")),
  "all targets": (record) => rateTargets(before(record, "target")),
  "bot: target": (record) => strongest(before(record, "target")),
  "bot: draft": (record) => strongest(before(record, "arrange")),
  "bot: first deployment": (record) => strongest(redact(before(record, "deploy"), "operators")),
  review,
};
const UNTUNED = {
  "best draft": (record) => untunedBestDraft(at(record, "arrange")),
  "blind at the first challenge": (record) => untunedBlind(at(record, "variable")),
};
const NEAR_MISS = { targetDown: false, hp: 1, survivors: 1, unwounded: 0, time: 8 };
const NARROW_WIN = { targetDown: true, hp: 0, survivors: 3, unwounded: 2, time: 6 };

/** The CPU time of the best of a few runs, each with empty caches. It counts the compiler's and the collector's threads. */
function time(job, record, runs) {
  const timings = Array.from({ length: runs }, () => {
    forgetSolved();
    const start = process.cpuUsage();
    const value = job(record);
    const { user, system } = process.cpuUsage(start);
    return { ms: (user + system) / 1000, value };
  });
  return timings.sort((a, b) => a.ms - b.ms)[0];
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const round = (value) => Number(value.toFixed(1));
const against = (aim, figure) => (aim ? { "aim ms": aim, met: figure <= aim } : {});

/** `aims` has each job to time, with its aim for the median in ms, or `null`. */
function mediumDeals({ title, settings, deals, runs, aims, untuned = {} }) {
  const records = Array.from({ length: deals }, (_, seed) =>
    randomMatch({ mode: "duel", difficulty: "medium", ...settings }, seededRandom(seed)),
  );
  const rows = Object.entries(aims).map(([name, aim]) => {
    const tuned = records.map((record) => time(JOBS[name], record, runs));
    const times = tuned.map(({ ms }) => ms);
    const row = {
      "median ms": round(median(times)),
      "slowest ms": round(Math.max(...times)),
      ...against(aim, median(times)),
    };
    if (!untuned[name]) return [name, row];
    const plain = records.map((record) => time(untuned[name], record, 1));
    plain.forEach(({ value }, deal) => assert(Math.abs(value - tuned[deal].value) < 1e-9, `${name} differs`));
    const slow = median(plain.map(({ ms }) => ms));
    return [name, { ...row, "untuned ms": round(slow), ratio: round(slow / median(times)) }];
  });
  console.log(`${deals} Medium duels, ${title}`);
  console.table(Object.fromEntries(rows));
}

const HEAVY_RULES = {
  Tactical: { options: PRESETS.tactical },
  Versus: { options: PRESETS.versus },
  "second leg": { options: PRESETS.versus, firstLeg: NARROW_WIN },
};

function heavyMatch(rules, archetypes) {
  const { operators } = STANDARD_DECK;
  const cards = [];
  for (const archetype of archetypes)
    cards.push(operators.ids.find((id) => operators.get(id).archetype === archetype && !cards.includes(id)));
  const random = seededRandom(1);
  const settings = { mode: "duel", difficulty: "easy", ...rules, options: { ...rules.options, roster: "all" } };
  const record = cut(randomMatch(settings, random), 1);
  record.steps.push({ type: "team", cards });
  for (let step; (step = randomStep(fold(record).position, random));) record.steps.push(step);
  return record;
}

/** Each job runs once in a new process, so its time includes warming up and its memory is the whole process's peak. */
function heavyTeams({ rules, teams, aims, megabytes }) {
  const rows = Object.entries(aims).map(([name, aim]) => {
    const runs = teams.map((team) => {
      const { stdout } = spawnSync(process.execPath, [import.meta.filename, name, rules, team], { encoding: "utf8" });
      return { team, ...JSON.parse(stdout) };
    });
    const { team, ms } = runs.toSorted((a, b) => b.ms - a.ms)[0];
    const mb = Math.round(Math.max(...runs.map((run) => run.mb)));
    const verdict = aim && { "aim ms": aim, "aim MB": megabytes, met: ms <= aim && mb <= megabytes };
    return [name, { "worst ms": Math.round(ms), team, "peak MB": mb, ...verdict }];
  });
  console.log(`Easy with Medics, ${rules}, in a new process`);
  console.table(Object.fromEntries(rows));
}

const BOTS = { "bot: target": null, "bot: draft": null, "bot: first deployment": null };
const VERSUS_AIMS = { "best draft": 100, "blind at the first challenge": 100, review: 300 };
const EASY_VERSUS_AIMS = { "best draft": 10_000, "blind before the draw": 10_000, "all targets": 10_000 };
const TWO_MEDICS = ["medic,medic,hacker,spy", "medic,medic,recon,demo"];

const PARTS = {
  standard: () =>
    mediumDeals({
      title: "Standard",
      deals: 21,
      runs: 3,
      aims: {
        "best draft": 20,
        "blind at the first challenge": 100,
        "blind before the draw": null,
        "all targets": null,
        ...BOTS,
        review: null,
      },
      untuned: UNTUNED,
    }),
  versus() {
    const sample = { deals: 11, runs: 2 };
    mediumDeals({
      title: "Versus",
      ...sample,
      settings: { options: PRESETS.versus },
      aims: { ...VERSUS_AIMS, ...BOTS },
    });
    const settings = { options: PRESETS.versus, firstLeg: NEAR_MISS };
    mediumDeals({ title: "Versus, second leg", ...sample, settings, aims: VERSUS_AIMS });
  },
  "easy-tactical": () =>
    heavyTeams({
      rules: "Tactical",
      teams: [...TWO_MEDICS, "medic,medic,medic,hacker", "medic,hacker,spy,recon"],
      aims: {
        "best draft": 2000,
        "blind before the draw": 2000,
        "all targets": 1000,
        "bot: first deployment": null,
        review: 1000,
      },
      megabytes: 200,
    }),
  "easy-versus"() {
    const aims = { ...EASY_VERSUS_AIMS, "its estimate": null, ...BOTS };
    heavyTeams({ rules: "Versus", teams: TWO_MEDICS.slice(0, 1), aims, megabytes: 300 });
    heavyTeams({ rules: "second leg", teams: TWO_MEDICS.slice(1), aims: EASY_VERSUS_AIMS, megabytes: 300 });
  },
};

const [name, rules, team] = process.argv.slice(2);
if (team) {
  const { ms } = time(JOBS[name], heavyMatch(HEAVY_RULES[rules], team.split(",")), 1);
  console.log(JSON.stringify({ ms, mb: process.resourceUsage().maxRSS / 1024 }));
} else {
  console.log(`${cpus()[0].model}, Node ${process.versions.node}. Times are CPU time.`);
  for (const part of name ? [name] : Object.keys(PARTS)) PARTS[part]();
}
