import type { MatchRecord, MaybeChallenge } from "@hvt/rules";
import { blindOdds, certainWinner, completeDraft, hint, rateTargets, review } from "@hvt/solver";
import { expose } from "comlink";

const jobs = {
  blindOdds,
  certainWinner,
  hint,
  rateTargets,
  review,
  completeDraft: (view: MatchRecord, slots: readonly MaybeChallenge[]) =>
    completeDraft(view, slots, (bound) => Math.floor(Math.random() * bound)),
};

export type Jobs = typeof jobs;
expose(jobs);
