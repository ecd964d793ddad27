import {
  attackRoll,
  GAUNTLET_LENGTH,
  isAlive,
  needsText,
  orThrow,
  rollFor,
  TURNS,
  type Action,
  type ActionRoll,
  type Health,
  type Member,
  type Position,
} from "@hvt/rules";
import { callsign } from "../cards/worded-faces.ts";
import { describeMove } from "../describe-move.ts";
import { t } from "../words/why.ts";
import {
  clears,
  facesWith,
  FURTHER_AHEAD,
  hits,
  holding,
  kills,
  NOT_ON_ONE_ROLL,
  type Finding,
  type Sentence,
} from "./reason.ts";

/** One of the two moves that are compared. */
interface Option {
  readonly action: Action;
  readonly roll: ActionRoll;
  readonly member: Member;
  readonly name: string;
  /** This operator's attack on the target, as they are or in another state of health. */
  readonly attack: (health?: Health) => ActionRoll;
}

function optionOf(position: Position, action: Action): Option {
  const { deck, team, target } = position;
  const roll = orThrow(rollFor(position, action));
  const member = team.find(({ id }) => id === action.operator);
  if (!member || !target) throw new Error("An action needs an operator and a target.");
  const attack = (health = member.health) => attackRoll(deck, { ...member, health }, team, target);
  return { action, roll, member, name: callsign(deck, member.id), attack };
}

function deployments(played: Option, better: Option, moreChallenges: boolean): Sentence[] {
  const names = { played: played.name, better: better.name };
  const faces = t("deploy.clears", { ...names, faces: clears(better.roll), other: clears(played.roll) });
  const now = holding(
    clears(better.roll) > clears(played.roll) && faces,
    kills(better.roll) < kills(played.roll) &&
      t("deploy.killed", { ...names, faces: kills(played.roll), other: kills(better.roll) }),
    better.member.health === "wounded" && better.roll.faces[6] === "crit" && t("deploy.crit", names),
  );
  const later = holding(
    played.attack().needs < better.attack().needs &&
      t("deploy.sparesAttack", {
        ...names,
        needs: needsText(played.attack().needs),
        other: needsText(better.attack().needs),
      }),
    moreChallenges && played.member.heals > better.member.heals && t("deploy.sparesMedic", names),
    played.member.deployed && !better.member.deployed && t("deploy.owed", names),
  );
  return now.length ? [...now, ...later].slice(0, 2) : [faces, FURTHER_AHEAD, ...later.slice(0, 2)];
}

function backOnTheirFeet({ name, attack }: Option): string {
  return t("heal.gain", {
    name,
    active: needsText(attack("active").needs),
    wounded: needsText(attack("wounded").needs),
  });
}

function inGauntlet({ deck, cleared }: Position, played: Option, better: Option): Sentence[] {
  const moreChallenges = cleared < GAUNTLET_LENGTH - 1;
  if (played.action.type === "deploy") {
    if (better.action.type === "deploy") return deployments(played, better, moreChallenges);
    return [t("heal.works", { name: better.name, faces: facesWith(better.roll, "heal") }), backOnTheirFeet(better)];
  }
  if (better.action.type === "heal") {
    const gain = ({ attack }: Option) => hits(attack("active")) - hits(attack("wounded"));
    return gain(better) > gain(played) ? [backOnTheirFeet(better), backOnTheirFeet(played)] : [NOT_ON_ONE_ROLL];
  }
  if (played.action.type !== "heal" || !moreChallenges) return [NOT_ON_ONE_ROLL];
  return [t("heal.wasted", { medic: callsign(deck, played.action.medic) }), FURTHER_AHEAD];
}

function inConfrontation({ hp, turn }: Position, played: Option, better: Option): Sentence[] {
  if (played.member !== better.member) {
    // Everyone acts once a turn, so the order changes no roll: it changes what a Wounded operator knows when choosing.
    return played.member.health === "wounded"
      ? [t("order.later", { played: played.name, better: better.name, needs: needsText(played.attack().needs) })]
      : [t("order.only"), FURTHER_AHEAD];
  }
  const { name, attack } = played;
  if (better.action.type === "attack") {
    return [t("attack.hits", { name, faces: hits(attack()) }), t("attack.left", { hp, turn, turns: TURNS })];
  }
  return [
    t("recover.works", { name, faces: facesWith(better.roll, "recover") }),
    ...holding(turn < TURNS && backOnTheirFeet(played)),
  ];
}

function shots({ deck, team, target, turn }: Position, played: Option, better: Option): Sentence[] {
  const left = ({ member, attack }: Option) => (member.health === "wounded" ? 0 : hits(attack("wounded")));
  const loss = (option: Option) => hits(option.attack()) - left(option);
  const without = team.filter((member) => member !== played.member);
  const freed = without
    .filter(isAlive)
    .find(
      (member) =>
        target && attackRoll(deck, member, without, target).needs < attackRoll(deck, member, team, target).needs,
    );
  const names = { played: played.name, better: better.name };
  const attacksFollow = turn < TURNS;
  const facts = holding(
    kills(better.roll) > kills(played.roll) && t("shot.kills", { ...names, faces: kills(better.roll) }),
    attacksFollow &&
      loss(better) > loss(played) &&
      t("shot.cuts", {
        ...names,
        faces: hits(better.attack()),
        left: left(better),
        other: hits(played.attack()),
        otherLeft: left(played),
      }),
    attacksFollow &&
      kills(played.roll) > 0 &&
      freed &&
      t("shot.frees", { played: played.name, freed: callsign(deck, freed.id) }),
  );
  return facts.length ? facts : [NOT_ON_ONE_ROLL];
}

const COMPARISONS = {
  deploy: inGauntlet,
  heal: inGauntlet,
  attack: inConfrontation,
  recover: inConfrontation,
  aim: shots,
};

/** It reads no card that is face down. */
export function whyAction(position: Position, playedAction: Action, betterAction: Action): Finding {
  const [played, better] = [optionOf(position, playedAction), optionOf(position, betterAction)];
  const sentences = COMPARISONS[playedAction.type](position, played, better);
  const onlyTheOrder = position.phase.kind === "attack" && played.member !== better.member;
  if (onlyTheOrder || String(Object.values(played.roll.faces)) === String(Object.values(better.roll.faces)))
    return { sentences };
  const strip = ({ action, roll }: Option) => ({ label: describeMove(position, action), roll });
  return { sentences, strips: { played: strip(played), better: strip(better) } };
}
