import { RUNS_PER_PAGE, type GauntletAnswer, type GauntletLabel, type OwnRun } from "@hvt/protocol";
import { fold } from "@hvt/rules";
import type { Store } from "../store/store.ts";
import { boardPage, countOn, parseResult, placeOf } from "./board.ts";
import { dateOf, readGauntlet, type SetGauntlet } from "./gauntlet.ts";
import { runOf, type Run, type RunParts } from "./runs.ts";

/** What someone may know of a gauntlet, given the id of their player, if they have one. */
export async function standpointOf(parts: RunParts, gauntlet: SetGauntlet, player_id: string | undefined) {
  const run = player_id ? await runOf(parts, { gauntlet_id: gauntlet.id, player_id }) : undefined;
  const own = gauntlet.builderId === player_id;
  return { run, own, seesCards: own || Boolean(run?.result) || parts.matches.world().now >= gauntlet.closesAt };
}

async function ownRun(store: Store, run: Run, isOpen: boolean): Promise<OwnRun> {
  return {
    id: run.status === null ? null : run.match_id,
    result: run.result === null ? null : parseResult(run.result),
    onBoard: run.on_board === 1 && (isOpen || run.result !== null),
    place: await placeOf(store, run),
  };
}

export function labelOf({ builder, day }: SetGauntlet): GauntletLabel {
  return { builder, date: day === null ? null : dateOf(day) };
}

/** The one exit for a set gauntlet's cards, apart from its runs and its builder's own set-up. */
export async function gauntletAnswer(
  parts: RunParts,
  id: string,
  { playerId, from }: { playerId: string | undefined; from: number },
): Promise<GauntletAnswer> {
  const { store, matches } = parts;
  const { now } = matches.world();
  const gauntlet = await readGauntlet(store, id, now);
  const { builderHandle, deckId, record, closesAt } = gauntlet;
  const { run, own, seesCards } = await standpointOf(parts, gauntlet, playerId);
  const { difficulty, scenario, team, target, gauntlet: cards } = fold(record).position;
  const [runs, count, yours] = await Promise.all([
    boardPage(store, { gauntlet_id: id, from }, seesCards),
    countOn(store, id),
    run ? ownRun(store, run, now < closesAt) : null,
  ]);
  return {
    id,
    ...labelOf(gauntlet),
    builderHandle,
    difficulty,
    options: record.options ?? {},
    ...(deckId && { deck: deckId }),
    scenario,
    team: team.map((member) => member.id),
    target,
    closesAt,
    now,
    cards: seesCards ? cards.filter((card) => card !== null) : null,
    own,
    yours,
    count,
    runs,
    next: from + RUNS_PER_PAGE < count ? from + RUNS_PER_PAGE : null,
  };
}
