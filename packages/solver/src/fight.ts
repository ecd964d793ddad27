import {
  attackRoll,
  counterRoll,
  FACES,
  GAUNTLET_LENGTH,
  healthAfter,
  isAlive,
  PROFILE_ROLL,
  recoverRoll,
  TURNS,
  whyNotAim,
  whyNotAttack,
  whyNotRecover,
  type ActionRoll,
  type Deck,
  type Member,
  type Position,
  type Profile,
  type TargetId,
} from "@hvt/rules";
import { worthOfEnding } from "./ending.ts";
import { found, remember } from "./lookup.ts";
import { HEALTHS } from "./team-state.ts";

/** One way in which a roll can end. `healths` numbers the health of the whole team. */
interface Effect {
  chance: number;
  readonly healths: number;
  readonly hits: number;
}

/** What can be done in one state of the team's health. `bit` marks whose action it is. */
interface Rolls {
  readonly team: readonly Member[];
  readonly actions: readonly { readonly bit: number; readonly effects: readonly Effect[] }[];
  readonly shots: readonly (readonly Effect[])[];
}

function healthsOf(team: readonly Member[]): number {
  return team.reduceRight((sum, { health }) => sum * HEALTHS.length + HEALTHS.indexOf(health), 0);
}

function effectsOf({ faces }: ActionRoll, healths: number, slot: number, { health }: Member): Effect[] {
  const effects: Effect[] = [];
  for (const die of FACES) {
    const change = HEALTHS.indexOf(healthAfter(faces[die], health)) - HEALTHS.indexOf(health);
    const after = healths + change * HEALTHS.length ** slot;
    const hits = Number(faces[die] === "hit");
    const same = effects.find((effect) => effect.healths === after && effect.hits === hits);
    if (same) same.chance += 1 / FACES.length;
    else effects.push({ chance: 1 / FACES.length, healths: after, hits });
  }
  return effects;
}

function compileRolls(
  deck: Deck,
  fresh: readonly Member[],
  healths: number,
  target: TargetId,
  profile: Profile,
): Rolls {
  const team = fresh.map((member, slot) => {
    const health = found(HEALTHS[Math.floor(healths / HEALTHS.length ** slot) % HEALTHS.length]);
    return { ...member, health };
  });
  const actions = [];
  const shots = [];
  for (const [slot, member] of team.entries()) {
    const effects = (roll: ActionRoll) => effectsOf(roll, healths, slot, member);
    const bit = 1 << slot;
    if (whyNotAttack(deck, member) === null)
      actions.push({ bit, effects: effects(attackRoll(deck, member, team, target)) });
    if (whyNotRecover(deck, member) === null) actions.push({ bit, effects: effects(recoverRoll(member.id)) });
    if (whyNotAim(deck, member) === null) shots.push(effects(counterRoll(deck, member, target, profile)));
  }
  return { team, actions, shots };
}

/** The confrontation against one counterattack, solved as its states are asked for. */
class ProfileFight {
  readonly #position: Position;
  readonly #endings = new Map<number, number>();
  readonly #rolls: Rolls[];
  readonly #values: Float64Array;
  readonly #hp: number;
  readonly #shots: number;
  readonly #everyone: number;
  readonly #aimed: boolean;

  constructor(position: Position, team: readonly Member[], target: TargetId, profile: Profile) {
    const { deck, difficulty, options } = position;
    this.#position = position;
    const length = HEALTHS.length ** team.length;
    this.#rolls = Array.from({ length }, (_, healths) => compileRolls(deck, team, healths, target, profile));
    this.#hp = deck.difficulties[difficulty].hp;
    this.#shots = deck.difficulties[difficulty].shots;
    this.#everyone = (1 << team.length) - 1;
    this.#aimed = options.counterTarget === "chosen";
    this.#values = new Float64Array(length * (this.#everyone + 1) * this.#hp * TURNS * this.#shots).fill(-1);
  }

  value(healths: number, acted: number, hp: number, turn: number, shots: number): number {
    const nobodyAlive = healths === this.#rolls.length - 1;
    if (hp === 0 || nobodyAlive || (shots === 0 && turn === TURNS)) return this.#ending(healths, hp, turn);
    if (shots === 0) return this.value(healths, 0, hp, turn + 1, this.#shots);
    const team = healths * (this.#everyone + 1) + acted;
    const index = ((team * this.#hp + hp - 1) * TURNS + turn - 1) * this.#shots + shots - 1;
    const known = this.#values[index] ?? -1;
    if (known >= 0) return known;

    const rolls = found(this.#rolls[healths]);
    let best = -1;
    for (const { bit, effects } of rolls.actions) {
      if ((acted & bit) === 0) best = Math.max(best, this.#after(effects, acted | bit, hp, turn, shots));
    }
    return (this.#values[index] = best >= 0 ? best : this.#underFire(rolls, hp, turn, shots));
  }

  #ending(healths: number, hp: number, turn: number): number {
    if (!this.#position.firstLeg) return Number(hp === 0);
    return remember(this.#endings, (healths * (this.#hp + 1) + hp) * TURNS + turn - 1, () =>
      worthOfEnding(this.#position, { team: found(this.#rolls[healths]).team, hp, cleared: GAUNTLET_LENGTH, turn }),
    );
  }

  #underFire(rolls: Rolls, hp: number, turn: number, shots: number): number {
    const values = rolls.shots.map((effects) => this.#after(effects, this.#everyone, hp, turn, shots - 1));
    return this.#aimed ? Math.min(...values) : values.reduce((sum, value) => sum + value) / values.length;
  }

  #after(effects: readonly Effect[], acted: number, hp: number, turn: number, shots: number): number {
    let sum = 0;
    for (const { chance, healths, hits } of effects) sum += chance * this.value(healths, acted, hp - hits, turn, shots);
    return sum;
  }
}

export interface Fight {
  /** The value for a team that leaves the gauntlet in this state, before the profile is rolled. */
  opening(team: readonly Member[]): number;
  /** The value of a position with an attack or an aim to come. */
  value(position: Position, profile: Profile): number;
}

function counterNeeds(deck: Deck, team: readonly Member[], target: TargetId, profile: Profile): number {
  return counterRoll(deck, found(team[0]), target, profile).needs;
}

/** `team` is freshly enlisted; only the settings and the first leg are read from `position`. */
export function solveFight(position: Position, team: readonly Member[], target: TargetId): Fight {
  const { deck, difficulty } = position;
  const { hp, shots } = deck.difficulties[difficulty];
  const byNeeds = new Map<number, ProfileFight>();
  const against = (profile: Profile) =>
    remember(
      byNeeds,
      counterNeeds(deck, team, target, profile),
      () => new ProfileFight(position, team, target, profile),
    );
  const byDie = FACES.map((die) => against(PROFILE_ROLL.faces[die]));
  return {
    opening(survivors) {
      if (!survivors.some(isAlive))
        return worthOfEnding(position, { team: survivors, hp, cleared: GAUNTLET_LENGTH - 1, turn: 0 });
      const healths = healthsOf(survivors);
      return byDie.reduce((sum, fight) => sum + fight.value(healths, 0, hp, 1, shots), 0) / FACES.length;
    },
    value(now, profile) {
      const acted = now.team.reduce(
        (bits, member, slot) => bits | (Number(member.acted && isAlive(member)) << slot),
        0,
      );
      return against(profile).value(healthsOf(now.team), acted, now.hp, now.turn, now.shots);
    },
  };
}

/** Equal for two targets that give this team the same fight. */
export function targetSignature(deck: Deck, team: readonly Member[], target: TargetId): string {
  const attacks = team
    .map((member) => attackRoll(deck, member, team, target))
    .map(({ basis, base }) => `${basis} ${base}`);
  const counters = FACES.map((die) => counterNeeds(deck, team, target, PROFILE_ROLL.faces[die]));
  return [...attacks, ...counters.sort((a, b) => a - b)].join();
}
