import {
  FACES,
  GAUNTLET_LENGTH,
  healRoll,
  healthAfter,
  isMedic,
  whyNotDeploy,
  whyNotHeal,
  type Deck,
  type Member,
  type Options,
} from "@hvt/rules";
import { rowOf } from "./card-tables.ts";
import { found, remember } from "./lookup.ts";
import { HEALTHS, teamKeyFor, type TeamKey } from "./team-state.ts";

type Team = readonly Member[];

/** Every decision that the operators can meet on one challenge of the gauntlet, whichever card it is. */
export interface Stage {
  /**
   * The decisions, each after those that it leads to. One is either
   * - a count, then for each deployment its row in a variable's table and the next stage's three openings; or
   * - minus a count, the decision to deploy at once, then for each heal its good faces and its two decisions.
   */
  readonly program: Int32Array;
  /** Where each decision starts in the program. */
  readonly starts: Int32Array;
  /** Room for the value of each decision. */
  readonly values: Float64Array;
  /** The first decision of each state in which the team can open this challenge. */
  readonly openings: Int32Array;
  /** How many openings the next stage has. */
  readonly exits: number;
  /** The value of a team whose last operator fell on the challenge before. */
  readonly wipedOut: number;
  openingOf(team: Team): number;
  decisionOf(team: Team): number;
}

/** Numbers the states in which a team can arrive somewhere, keeping one example of each. */
class Arrivals {
  readonly teams: Team[] = [];
  readonly numbers = new Map<number, number>();

  add(key: number, team: Team): number {
    return remember(this.numbers, key, () => this.teams.push(team) - 1);
  }
}

function buildStage(
  deck: Deck,
  options: Options,
  keyOf: TeamKey,
  cleared: number,
  arrivals: Arrivals,
  next: Arrivals,
): Omit<Stage, "wipedOut"> {
  const left = GAUNTLET_LENGTH - cleared;
  const program: number[] = [];
  const deployments = new Map<number, number>();
  const decisions = new Map<number, number>();
  const starts: number[] = [];

  const emit = (header: number[], choices: number[][]) => {
    starts.push(program.length);
    program.push(...header);
    for (const choice of choices) program.push(...choice);
    return starts.length - 1;
  };

  function deployment(before: Team): number {
    const team = before.map((member) => (member.acted ? { ...member, acted: false } : member));
    return remember(deployments, keyOf(team, left - 1), () => {
      const choices = team.flatMap((member, slot) => {
        if (whyNotDeploy({ deck, team, cleared, options }, member) !== null) return [];
        const ends = HEALTHS.map((health) => team.with(slot, { ...member, health, deployed: true }));
        return [[rowOf(slot, member.health), ...ends.map((end) => next.add(keyOf(end, left - 1), end))]];
      });
      return emit([choices.length], choices);
    });
  }

  function healsBy(team: Team, medic: Member, medicSlot: number): number[][] {
    const spent = team.with(medicSlot, { ...medic, acted: true, heals: medic.heals - 1 });
    return spent.flatMap((patient, slot) => {
      if (whyNotHeal(deck, medic, patient) !== null) return [];
      const { faces } = healRoll(medic.id, patient.id);
      const good = FACES.filter((die) => healthAfter(faces[die], patient.health) === "active").length;
      return [[good, decision(spent.with(slot, { ...patient, health: "active" })), decision(spent)]];
    });
  }

  function decision(team: Team): number {
    return remember(decisions, keyOf(team, left), () => {
      const heals = team.flatMap((member, slot) => (isMedic(deck, member.id) ? healsBy(team, member, slot) : []));
      const deployAtOnce = deployment(team);
      return heals.length === 0 ? deployAtOnce : emit([-heals.length, deployAtOnce], heals);
    });
  }

  const openings = Int32Array.from(arrivals.teams.map(decision));
  const { numbers } = arrivals;
  return {
    program: Int32Array.from(program),
    starts: Int32Array.from(starts),
    values: new Float64Array(starts.length),
    openings,
    exits: next.teams.length,
    openingOf: (team) => found(numbers.get(keyOf(team, left))),
    decisionOf: (team) => found(decisions.get(keyOf(team, left))),
  };
}

export interface Course {
  readonly stages: readonly Stage[];
  /** The states in which the team can leave the last stage. */
  readonly finishers: readonly Team[];
}

/** Lays out the whole gauntlet for a freshly enlisted team. `wipedOut` values its loss after so many challenges. */
export function buildCourse(deck: Deck, options: Options, team: Team, wipedOut: (faced: number) => number): Course {
  const keyOf = teamKeyFor(
    deck,
    team.map(({ id }) => id),
  );
  let arrivals = new Arrivals();
  arrivals.add(keyOf(team, GAUNTLET_LENGTH), team);
  const stages = Array.from({ length: GAUNTLET_LENGTH }, (_, cleared) => {
    const next = new Arrivals();
    const stage = buildStage(deck, options, keyOf, cleared, arrivals, next);
    arrivals = next;
    return { ...stage, wipedOut: wipedOut(cleared) };
  });
  return { stages, finishers: arrivals.teams };
}
