import { expect, test } from "vitest";
import { apply } from "../play/apply.ts";
import { choicesOf } from "../play/choices.ts";
import { actorOf } from "../play/position.ts";
import { fold } from "../record/replay.ts";
import { orThrow } from "../result.ts";
import { PRESETS } from "../settings.ts";
import { randomMatch, seededRandom } from "../testing.ts";
import { goalOf } from "./goal.ts";
import { compareStandings, standingOf } from "./ladder.ts";

const versus = (difficulty) => ({ mode: "duel", difficulty, options: PRESETS.versus });
const won = (survivors, unwounded, turn) => ({ targetDown: true, hp: 0, survivors, unwounded, time: 5 + turn });
const lost = (hp, survivors, unwounded, time = 8) => ({ targetDown: false, hp, survivors, unwounded, time });

const known = new Map();

/** Every way in which a confrontation can end, by trying each move with the lowest die and the highest. */
function endingsOf(position) {
  const { difficulty, hp, turn, shots, team, phase } = position;
  if (phase.kind === "over") return [standingOf(position)];
  const key = [difficulty, hp, turn, shots, phase.kind, team.map(({ health, acted }) => health + acted).sort()].join();
  if (!known.has(key)) {
    const endings = choicesOf(position, actorOf(position))
      .map((step) => orThrow(apply(position, step)))
      .flatMap((rolling) => [1, 6].flatMap((die) => endingsOf(orThrow(apply(rolling, { type: "roll", die })))));
    known.set(key, [...new Map(endings.map((ending) => [JSON.stringify(ending), ending])).values()]);
  }
  return known.get(key);
}

function meets({ kind, strike, survival }, from, end) {
  const parts = [];
  if (strike?.kind === "hits") parts.push(from.hp - end.hp >= strike.hits);
  if (strike?.kind === "down") parts.push(end.targetDown && end.time <= 5 + strike.byTurn);
  if (survival?.kind === "lasts") parts.push(end.time >= survival.time || end.targetDown);
  else if (survival) parts.push(end.survivors >= survival.survivors && end.unwounded >= (survival.unwounded ?? 0));
  return kind === "either" ? parts.includes(true) : !parts.includes(false);
}

function holds({ kind, hold, harm }, from, end) {
  const parts = [];
  if (hold?.kind === "hits") parts.push(from.hp - end.hp <= hold.hits);
  if (hold?.kind === "standing") parts.push(!end.targetDown || end.time > 5 + hold.pastTurn);
  if (harm?.kind === "stopped") parts.push(end.survivors === 0 && end.time < harm.time);
  else if (harm) parts.push(end.survivors <= (harm.survivors ?? 4) && end.unwounded <= (harm.unwounded ?? 4));
  return kind === "either" ? parts.includes(true) : !parts.includes(false);
}

/** 1 if the second leg's operators take the series, 0 for a draw, and -1 if they lose it. */
function scoreOf(end, first) {
  const difference = compareStandings(end, first);
  return difference ? (difference.isBetter ? 1 : -1) : 0;
}

function faultOf(goal, position, endings) {
  const scores = (ends) => ends.map((end) => scoreOf(end, position.firstLeg));
  const [worst, best] = [Math.min(...scores(endings)), Math.max(...scores(endings))];
  if (goal.kind === "settled")
    return worst === best && best === (goal.winner === "hvt" ? -1 : 1) ? null : "not settled";
  if (worst === 1) return "already settled";
  const { defence } = goal;
  if (!defence.hold && !defence.harm) return "nothing asked of the HVT";
  const ways = defence.kind === "either" ? [{ hold: defence.hold }, { harm: defence.harm }] : [defence];
  for (const way of ways) {
    const held = endings.filter((end) => holds(way, position, end));
    if (held.length === 0) return "out of the HVT's reach";
    if (Math.max(...scores(held)) !== worst || worst !== (defence.kind === "draw" ? 0 : -1)) return "no defence";
  }
  const met = endings.filter((end) => meets(goal, position, end));
  if (met.length === 0) return "out of reach";
  return Math.min(...scores(met)) === best && best === (goal.kind === "draw" ? 0 : 1) ? null : "not what it takes";
}

test.each(["easy", "medium", "impossible"])("on %s, each side's goal can be met, and does what it says", (level) => {
  const random = seededRandom(7);
  const missions = Array.from({ length: 70 }, () => fold(randomMatch(versus(level), random)));
  const firstLegs = new Map(missions.map(({ position }) => standingOf(position)).map((at) => [JSON.stringify(at), at]));
  const [faults, kinds] = [[], new Set()];
  for (const firstLeg of firstLegs.values())
    for (const { moments, position: last } of missions)
      for (const [index, { before }] of moments.entries()) {
        const position = { ...before, firstLeg };
        const goal = goalOf(position);
        if (!goal) continue;
        kinds.add(goal.kind);
        const end = standingOf(last);
        const score = scoreOf(end, firstLeg);
        if (before.phase.kind === "roll") {
          const held = goalOf({ ...moments[index - 1].before, firstLeg });
          if (before.turn > 0 && JSON.stringify(goal) !== JSON.stringify(held))
            faults.push(["changed in a roll", goal]);
        } else if (before.turn > 0) {
          const fault = faultOf(goal, position, endingsOf(position));
          if (fault) faults.push([fault, goal, firstLeg, standingOf(position)]);
        } else if (goal.kind === "settled") {
          if (score !== (goal.winner === "hvt" ? -1 : 1)) faults.push(["not settled", goal, firstLeg, end]);
        } else if (meets(goal, position, end) && score < (goal.kind === "draw" ? 0 : 1))
          faults.push(["not enough", goal, firstLeg, end]);
        else if (holds(goal.defence, position, end) && score > (goal.defence.kind === "draw" ? 0 : -1))
          faults.push(["not enough for the HVT", goal, firstLeg, end]);
      }
  expect(faults.slice(0, 3)).toEqual([]);
  expect([...kinds]).toEqual(expect.arrayContaining(["settled", "win", "either"]));
});

test("a fresh team is asked for the simplest thing that beats the first leg", () => {
  const { before: fresh } = fold(randomMatch(versus("medium"), seededRandom(1))).moments[3];
  const goal = (firstLeg) => goalOf({ ...fresh, firstLeg });
  const down = (byTurn) => ({ kind: "down", byTurn });
  const flawless = { kind: "unwounded", survivors: 3, unwounded: 3 };
  expect([null, lost(2, 1, 0), lost(3, 0, 0, 4), won(1, 1, 3), won(3, 3, 2), won(3, 3, 1)].map(goal)).toMatchObject([
    null,
    { kind: "win", strike: { kind: "hits", hits: 2, isFirst: true }, survival: null },
    { kind: "win", strike: null, survival: { kind: "lasts", time: 5 } },
    { kind: "win", strike: down(3), survival: { kind: "alive", survivors: 2 } },
    { kind: "win", strike: down(1), survival: flawless },
    { kind: "draw", strike: down(1), survival: flawless },
  ]);
});

test("the HVT player is asked for what takes the series, which is more than denying the team its goal", () => {
  const { before: fresh } = fold(randomMatch(versus("medium"), seededRandom(1))).moments[3];
  const defence = (firstLeg) => goalOf({ ...fresh, firstLeg }).defence;
  const standing = (pastTurn) => ({ kind: "standing", pastTurn });
  expect([lost(2, 1, 0), lost(3, 0, 0, 4), lost(3, 0, 0, 3), won(2, 1, 3), won(3, 3, 2)].map(defence)).toEqual([
    { kind: "win", hold: { kind: "hits", hits: 0, isFirst: true }, harm: null },
    { kind: "win", hold: null, harm: { kind: "stopped", time: 4 } },
    { kind: "draw", hold: null, harm: { kind: "stopped", time: 4 } },
    { kind: "either", hold: standing(3), harm: { kind: "alive", survivors: 1 } },
    { kind: "either", hold: standing(2), harm: { kind: "unwounded", unwounded: 2 } },
  ]);
});

test("in the gauntlet, a goal counts only on the heals that can still come", () => {
  const { moments } = fold(randomMatch(versus("medium"), seededRandom(1)));
  const { before: start } = moments.find(({ before }) => before.phase.kind === "variable");
  // Beating this first leg needs three hits from three operators in turn 1, which leaves nobody time to Recover.
  const kindOf = (medic, spent, variable = null) => {
    const team = [{ health: "wounded" }, medic, {}].map((own, at) => ({ ...start.team[at], heals: 0, ...own }));
    return goalOf({ ...start, firstLeg: won(3, 3, 2), team, cleared: 4, spent, variable }).kind;
  };
  const healingNumberSpent = [1, 2, 3, 4];
  expect(kindOf({}, healingNumberSpent)).toBe("draw");
  expect(kindOf({ heals: 1 }, healingNumberSpent)).toBe("win");
  expect(kindOf({ heals: 1, acted: true }, healingNumberSpent)).toBe("draw");
  expect(kindOf({ heals: 2, health: "wounded" }, healingNumberSpent)).toBe("draw");
  expect(kindOf({}, [1, 2, 3, 5])).toBe("win");
  expect(kindOf({}, [1, 2, 3, 5, 4], 4)).toBe("win");
  expect(kindOf({}, [1, 2, 3, 5, 6], 6)).toBe("draw");
});
