import type { Deck } from "../deck/deck.ts";
import { actorOf } from "../play/position.ts";
import type { Step } from "../play/step.ts";
import type { RuleReason } from "../reasons.ts";
import { accept, refuse, type Result } from "../result.ts";
import { commitmentTo, keyedStep } from "./proof.ts";
import { deckOf, type MatchRecord } from "./record.ts";
import { fold, type RecordFault } from "./replay.ts";

export interface Verified {
  readonly chanceSteps: number;
  readonly rolls: number;
  /** The team was picked by hand, so it is the one thing that chance did not decide. */
  readonly pickedTeam: boolean;
  /** So many of the first steps were given, and so are not checked. */
  readonly carried?: number;
}

/** What a player's own browser remembers from before the deal. */
export interface Pledge {
  readonly seat: number;
  readonly commitment: string;
  /** Missing if the browser cannot be sure that its seed was the one to arrive. */
  readonly seed?: string;
}

function resultOf(step: Step): string {
  return Object.entries(step)
    .flatMap(([field, value]) => (field === "type" ? [] : String(value)))
    .join(" ");
}

/** The first chance step that does not follow from the record's proof, if any. */
function firstForgedStep(record: MatchRecord, deck: Deck = deckOf(record)): RecordFault | null {
  const { proof, pickedTeam, mode, carried = 0 } = record;
  if (!proof) return null;
  for (const [index, { before, step }] of fold(record, deck).moments.entries()) {
    const fair = keyedStep(proof, before, index);
    if (!fair || index < carried || (step.type === "team" && pickedTeam && mode !== "duel")) continue;
    if (fair.type !== step.type || resultOf(fair) !== resultOf(step)) {
      const values = { step: index, type: step.type, recorded: resultOf(step), fair: resultOf(fair) };
      return { ok: false, kind: "forged-step", values, step: index };
    }
  }
  return null;
}

/** A forged roll or card often makes a later step illegal, and it is the forgery that should be named. */
export function earliestFault(fault: RecordFault): RecordFault {
  return (fault.legalPart && firstForgedStep(fault.legalPart)) ?? fault;
}

function whyNotProof({ proof, players }: MatchRecord, pledge?: Pledge): RuleReason | null {
  if (!proof) return { kind: "no-proof" };
  if (commitmentTo(proof.secret) !== proof.commitment) return { kind: "wrong-secret" };
  if (players && players.length !== proof.seeds.length) return { kind: "seed-count" };
  if (players?.some(({ bot }, seat) => bot && proof.seeds[seat])) return { kind: "bot-seed" };
  if (pledge && pledge.commitment !== proof.commitment) return { kind: "other-commitment" };
  if (pledge?.seed !== undefined && pledge.seed !== proof.seeds[pledge.seat]) return { kind: "seed-unused" };
  return null;
}

/** Recomputes every chance step of a finished match from its proof. The players, their moves and the result are not covered. */
export function verify(
  record: MatchRecord,
  pledge?: Pledge,
  deck: Deck = deckOf(record),
): Result<Verified, RecordFault> {
  const forged = firstForgedStep(record, deck);
  if (forged) return forged;
  const reason = whyNotProof(record, pledge);
  if (reason) return refuse(reason);
  const { moments, position } = fold(record, deck);
  if (position.phase.kind !== "over") return refuse({ kind: "proof-unfinished" });
  const pickedTeam = record.pickedTeam === true && record.mode !== "duel";
  const { carried } = record;
  const byChance = moments
    .slice(carried)
    .filter(({ before, step }) => actorOf(before) === "chance" && !(pickedTeam && step.type === "team"))
    .map(({ step }) => step);
  const rolls = byChance.filter(({ type }) => type === "roll" || type === "variable").length;
  return accept({ chanceSteps: byChance.length, rolls, pickedTeam, ...(carried && { carried }) });
}
