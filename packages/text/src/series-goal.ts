import { GAUNTLET_LENGTH, TURNS, type Goal, type Side, type Strike, type Survival, type Viewer } from "@hvt/rules";
import { stageAt } from "./series.ts";
import { t } from "./words/goals.ts";

/** The values of a goal's message. `short` is 1 for the HVT player, who has to hold the team one short of each count. */
function strikeValues(strike: Strike | null, short: number) {
  if (strike?.kind === "hits")
    return { strike: strike.isFirst ? "first" : "more", hits: strike.hits - short, byTurn: TURNS };
  const byTurn = strike?.byTurn ?? TURNS;
  return { strike: byTurn === TURNS ? "down" : "downBy", hits: 0, byTurn };
}

function survivalValues(survival: Survival | null, short: number) {
  const none = { survival: "none", survivors: 0, unwounded: 0, number: 0 };
  if (!survival) return none;
  if (survival.kind === "lasts") {
    const { stage, number } = stageAt(survival.time);
    return { ...none, survival: survival.time === GAUNTLET_LENGTH + 1 ? "confrontation" : stage, number };
  }
  const survivors = survival.survivors - short;
  if (survival.kind === "alive") return { ...none, survival: "alive", survivors };
  const unwounded = survival.unwounded - short;
  return { ...none, survival: unwounded === survivors ? "unwounded" : "mixed", survivors, unwounded };
}

function settledText(winner: Side, viewer: Viewer): string {
  if (viewer === "spectator") return t(`settled.${winner}`);
  return t(viewer === winner ? "settled.yours" : "settled.lost");
}

/** What a second leg takes, in a few words for this viewer. */
export function goalText(goal: Goal, viewer: Viewer): string {
  if (goal.kind === "settled") return settledText(goal.winner, viewer);
  const { kind, strike, survival } = goal;
  const short = viewer === "hvt" ? 1 : 0;
  const values = { kind, ...strikeValues(strike, short), ...survivalValues(survival, short) };
  if (kind === "draw") return t(`goal.${viewer}.${strike ? "drawBoth" : "drawSurvival"}`, values);
  if (!survival) return t(`goal.${viewer}.strike`, values);
  return t(`goal.${viewer}.${strike ? "both" : "survival"}`, values);
}
