import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { actorOf, deckFrom, FIELD_CONDITIONS, fold, PRESETS, redact } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { botMove, hint, isEstimate } from "@hvt/solver";
import { comparer, FEWEST_DEALS, USUAL_SEED } from "@hvt/solver/measure";
import { valueOf } from "../../packages/solver/src/value.ts";
import { conditionShifts } from "../support/conditions.ts";
import { costliestDeck, matchWithTeam, upTo } from "../support/decks.ts";

const AIM = { ms: 5000, megabytes: 300 };
const DECISIONS = ["target", "arrange", "variable", "deploy"];
const ASKERS = { hint, bot: (view) => botMove(view, 3, seededRandom(1)) };
const RULES = {
  tactical: { options: PRESETS.tactical },
  versus: { options: PRESETS.versus },
  "second leg": {
    options: PRESETS.versus,
    firstLeg: { targetDown: false, hp: 2, survivors: 1, unwounded: 0, time: 8 },
  },
  solo: { mode: "solo", options: PRESETS.tactical },
};
/** The number of challenges, the rules and the team: the costliest, and some that are only just solved exactly. */
const CASES = [
  [40, "second leg", "medic,medic,medic,medic"],
  [40, "versus", "medic,medic,medic,spy"],
  [40, "tactical", "medic,medic,medic,medic"],
  [40, "tactical", "medic,hacker,spy,recon"],
  [40, "solo", "medic,hacker,spy"],
  [33, "versus", "fighter,hacker,spy"],
  [17, "versus", "medic,hacker,spy,recon"],
  [10, "versus", "medic,medic,spy,recon"],
];

function matchOf([challenges, rules, team], seed = 1) {
  const file = costliestDeck(seededRandom(seed), { challenges });
  return matchWithTeam(file, RULES[rules], team.split(","), seededRandom(seed));
}

/** One question, in this process, which is new. */
function ask(which, decision, asker) {
  const record = upTo(matchOf(CASES[which]), decision);
  const view = redact(record, actorOf(fold(record).position));
  const start = process.cpuUsage();
  assert.ok(ASKERS[asker](view));
  const { user, system } = process.cpuUsage(start);
  return { ms: (user + system) / 1000, megabytes: process.resourceUsage().maxRSS / 1024, estimate: isEstimate(view) };
}

function inNewProcess(...question) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [
    import.meta.filename,
    "ask",
    ...question.map(String),
  ]);
  assert.equal(status, 0, String(stderr));
  return JSON.parse(stdout);
}

const PARTS = {
  /** The solving behind the workshop's first figure. It is the first part, so that nothing is warmed up. */
  workshop(which = "conditions") {
    const deck = deckFrom(which === "largest" ? costliestDeck(seededRandom(1), { challenges: 40 }) : FIELD_CONDITIONS);
    const start = process.cpuUsage();
    const compare = comparer({ difficulty: "medium", mode: "duel", preset: "standard" }, USUAL_SEED);
    for (let deal = 0; deal < FEWEST_DEALS; deal++) compare(deck, deal);
    const { user, system } = process.cpuUsage(start);
    console.log(`The workshop's first Medium estimate of ${deck.file.name}: ${Math.round((user + system) / 1000)} ms.`);
  },
  /** The slowest hint and bot's move of each case, or of the one with this index. */
  largest(only) {
    const rows = CASES.flatMap(([challenges, rules, team], which) => {
      if (only !== undefined && Number(only) !== which) return [];
      const isSolo = rules === "solo";
      return (isSolo ? ["hint"] : ["hint", "bot"]).map((asker) => {
        const runs = (isSolo ? ["deploy"] : DECISIONS).map((at) => ({ at, ...inNewProcess(which, at, asker) }));
        const [{ at, ms, estimate }] = runs.toSorted((a, b) => b.ms - a.ms);
        const megabytes = Math.round(Math.max(...runs.map((run) => run.megabytes)));
        const met = ms <= AIM.ms && megabytes <= AIM.megabytes;
        return { challenges, rules, team, asker, at, estimate, ms: Math.round(ms), megabytes, met };
      });
    });
    console.table(rows);
    if (rows.some(({ met }) => !met)) process.exitCode = 1;
  },
  /** How far the estimate is from exact odds, on the largest decks on which both can be had. */
  estimates(decks = 10) {
    const gaps = Array.from({ length: Number(decks) }, (_, seed) => {
      const record = upTo(matchOf([40, "tactical", "medic,hacker,spy"], seed), "deploy");
      const { position } = fold(record);
      assert.ok(!isEstimate(record));
      return 100 * Math.abs(valueOf(position, "blind") - valueOf(position, "estimate"));
    });
    console.log(`Over ${decks} decks, the estimate is at most ${Math.max(...gaps).toFixed(3)} points out.`);
  },
  conditions(deals = 100) {
    const [standard, versus] = [PRESETS.standard, PRESETS.versus].map((each) => conditionShifts(each, Number(deals)));
    const figure = ({ mean, error }) => `${mean.toFixed(1)} ± ${error.toFixed(1)}`;
    console.table(
      standard.map((row, at) => ({ scenario: row.scenario, standard: figure(row), versus: figure(versus[at]) })),
    );
  },
};

const [part, ...values] = process.argv.slice(2);
if (part === "ask") console.log(JSON.stringify(ask(...values)));
else {
  console.log(`${cpus()[0].model}, Node ${process.versions.node}. Times are CPU time.`);
  for (const name of part ? [part] : Object.keys(PARTS)) PARTS[name](...values);
}
