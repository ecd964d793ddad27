import { actorOf } from "./position.ts";
import { commitmentTo, keyedStep } from "./proof.ts";
import { fold, type RecordFault } from "./replay.ts";
import { accept, refuse, type Result } from "./result.ts";
import type { MatchRecord, Step } from "./step.ts";

export interface Verified {
  readonly chanceSteps: number;
  readonly rolls: number;
  /** The team was picked by hand, so it is the one thing that chance did not decide. */
  readonly pickedTeam: boolean;
}

/** What a player's own browser remembers from before the deal. */
export interface Pledge {
  readonly seat: number;
  readonly commitment: string;
  /** Missing if the browser cannot be sure that its seed was the one to arrive. */
  readonly seed?: string;
}

export const NO_PROOF =
  "The dice cannot be checked: this record carries no proof. Only a finished match from a server has one.";

function resultOf(step: Step): string {
  return Object.entries(step)
    .flatMap(([field, value]) => (field === "type" ? [] : String(value)))
    .join(" ");
}

/** The first chance step that does not follow from the record's proof, if any. */
export function firstForgedStep(record: MatchRecord): RecordFault | null {
  const { proof, pickedTeam, mode } = record;
  if (!proof) return null;
  for (const [index, { before, step }] of fold(record).moments.entries()) {
    const fair = keyedStep(proof, before, index);
    if (!fair || (step.type === "team" && pickedTeam && mode !== "duel")) continue;
    if (fair.type !== step.type || resultOf(fair) !== resultOf(step)) {
      const error = `Step ${index} (${step.type}) does not agree with the proof: the record has ${resultOf(step)}, and the secret and seeds give ${resultOf(fair)}.`;
      return { ok: false, error, step: index };
    }
  }
  return null;
}

function whyNotProof({ proof, players }: MatchRecord, pledge?: Pledge): string | null {
  if (!proof) return NO_PROOF;
  if (commitmentTo(proof.secret) !== proof.commitment) return "The secret is not the one that was committed to.";
  if (players && players.length !== proof.seeds.length) return "The proof does not have one seed for each player.";
  if (players?.some(({ bot }, seat) => bot && proof.seeds[seat]))
    return "The proof gives a bot a seed, which would let the server steer the dice.";
  if (pledge && pledge.commitment !== proof.commitment)
    return "The commitment is not the one that this browser was shown before the deal.";
  if (pledge?.seed !== undefined && pledge.seed !== proof.seeds[pledge.seat])
    return "The seed that this browser sent was not used.";
  return null;
}

/** Recomputes every chance step of a finished match from its proof. */
export function verify(record: MatchRecord, pledge?: Pledge): Result<Verified, RecordFault> {
  const forged = firstForgedStep(record);
  if (forged) return forged;
  const reason = whyNotProof(record, pledge);
  if (reason) return refuse(reason);
  const { moments, position } = fold(record);
  if (position.phase.kind !== "over")
    return refuse("The dice cannot be checked: the record stops before the match's end.");
  const pickedTeam = record.pickedTeam === true && record.mode !== "duel";
  const byChance = moments.filter(({ before }) => actorOf(before) === "chance").map(({ step }) => step);
  const rolls = byChance.filter(({ type }) => type === "roll" || type === "variable").length;
  return accept({ chanceSteps: byChance.length - (pickedTeam ? 1 : 0), rolls, pickedTeam });
}
