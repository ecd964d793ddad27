import type { MatchRecord, MaybeChallenge } from "@hvt/rules";
import { blindOdds, certainWinner, completeDraft, hint, rateMoves, rateTargets, review } from "@hvt/solver";
import { expose } from "comlink";

const jobs = {
  blindOdds,
  certainWinner,
  hint,
  rateMoves,
  rateTargets,
  review,
  completeDraft: (view: MatchRecord, slots: readonly MaybeChallenge[]) =>
    completeDraft(view, slots, (bound) => Math.floor(Math.random() * bound)),
};

export type Jobs = typeof jobs;
expose(jobs);
