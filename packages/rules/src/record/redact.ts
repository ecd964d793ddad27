import type { Position } from "../play/position.ts";
import type { MaybeChallenge, Step } from "../play/step.ts";
import { writtenOptions, type Side } from "../settings.ts";
import type { MatchRecord } from "./record.ts";
import { fold } from "./replay.ts";

export type Viewer = Side | "spectator";

/**
 * What this viewer may see of a record: the one exit for hidden cards, and for the dice's secret.
 * The view is built field by field, so that nothing added to a record later goes out by accident.
 * A caster is someone whom the HVT player has trusted with their cards.
 * A caller that already has the record's fold can pass it as `position`.
 */
export function redact(
  record: MatchRecord,
  viewer: Viewer | "caster",
  position: Position = fold(record).position,
): MatchRecord {
  const { format, deck, mode, difficulty, options = {}, pickedTeam, carried, delegated, firstLeg } = record;
  const { phase, cleared } = position;
  const seesAll = phase.kind === "over" || ((viewer === "hvt" || viewer === "caster") && mode === "duel");
  const showFirst = (count: number, cards: readonly MaybeChallenge[]) =>
    cards.map((card, index) => (seesAll || index < count ? card : null));

  const faceUp = cleared + 1;
  const steps = record.steps.map((step): Step => {
    if (step.type === "draw") return { type: "draw", cards: showFirst(mode === "duel" ? 0 : faceUp, step.cards) };
    if (step.type === "arrange") return { type: "arrange", cards: showFirst(faceUp, step.cards) };
    return step;
  });
  const players = record.players?.map(({ side, name, bot }) => ({ side, name, ...(bot && { bot }) }));
  const proof = phase.kind === "over" && record.proof;
  return {
    format,
    mode,
    difficulty,
    options: writtenOptions(options),
    ...(players && { players }),
    ...(pickedTeam && { pickedTeam }),
    ...(carried && { carried }),
    ...(delegated && { delegated }),
    ...(firstLeg && { firstLeg }),
    steps,
    ...(phase.kind === "over" && record.void && { void: true }),
    ...(proof && { proof }),
    ...(deck && { deck }),
  };
}
