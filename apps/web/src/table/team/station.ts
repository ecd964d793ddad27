import {
  attackRoll,
  choicesOf,
  currentChallenge,
  deployRoll,
  GAUNTLET_LENGTH,
  hardestVariable,
  isAlive,
  isMedic,
  rollFor,
  whyNotDeploy,
  type Action,
  type ActionRoll,
  type Die,
  type HealRoll,
  type Member,
  type Position,
} from "@hvt/rules";
import { refusalText } from "@hvt/text";

/** What one operator's place at the table shows for a decision. All of it is asked of the rules. */
export interface Station {
  /** The rolls that choosing this operator could lead to. */
  readonly rolls: readonly ActionRoll[];
  /** One for each Medic who could treat them. */
  readonly heals: readonly HealRoll[];
  /** Why they cannot be chosen. */
  readonly reason: string | null;
  /** The rolls are a look ahead, on terms that are not settled yet. */
  readonly preview: boolean;
}

const NOTHING: Station = { rolls: [], heals: [], reason: null, preview: false };

function asked(position: Position, member: Member, ...types: Exclude<Action["type"], "heal">[]): Station {
  const results = types.map((type) => rollFor(position, { type, operator: member.id }));
  const [first] = results;
  return {
    ...NOTHING,
    rolls: results.flatMap((result) => (result.ok ? result.value : [])),
    reason: first?.ok === false ? refusalText(first) : null,
  };
}

function healsFor(position: Position, { id }: Member): HealRoll[] {
  return position.team.flatMap((medic) => {
    const roll = isMedic(position.deck, medic.id) && rollFor(position, { type: "heal", medic: medic.id, operator: id });
    return roll && roll.ok && roll.value.kind === "heal" ? roll.value : [];
  });
}

/** The heals that the team could still try, whoever commands the Medic. */
export function openHeals(position: Position): Extract<Action, { type: "heal" }>[] {
  return choicesOf(position, "operators").filter((step) => step.type === "heal");
}

export function stationOf(position: Position, member: Member, variable: Die | null): Station {
  const { deck, phase, options, team, target, cleared, spent } = position;
  const challenge = currentChallenge(position);
  if (!isAlive(member)) return NOTHING;
  if (phase.kind === "deploy") return { ...asked(position, member, "deploy"), heals: healsFor(position, member) };
  if (phase.kind === "attack") return asked(position, member, "attack", "recover");
  if (phase.kind === "aim") return asked(position, member, "aim");
  if (cleared === GAUNTLET_LENGTH && target) return { ...NOTHING, rolls: [attackRoll(deck, member, team, target)] };
  if (!challenge) return NOTHING;
  const reason = whyNotDeploy(position, member);
  if (reason) return { ...NOTHING, reason: refusalText(reason) };
  return {
    ...NOTHING,
    rolls: [deployRoll(deck, options, member, challenge, variable ?? hardestVariable(deck, challenge, spent))],
    preview: !variable,
  };
}
