import { GAUNTLET_LENGTH, TURNS } from "@hvt/rules";
import type { Defence, Goal, Harm, Hold, Side, Strike, Survival, Viewer } from "@hvt/rules";
import { stageAt } from "./series.ts";
import { t } from "./words/goals.ts";

function targetValues(part: Strike | Hold | null) {
  if (part?.kind === "hits") return { strike: part.isFirst ? "first" : "more", hits: part.hits, byTurn: TURNS };
  const byTurn = (part?.kind === "standing" ? part.pastTurn : part?.byTurn) ?? TURNS;
  return { strike: byTurn === TURNS ? "down" : "downBy", hits: 0, byTurn };
}

function teamValues(part: Survival | Harm | null) {
  const none = { survival: "none", survivors: 0, unwounded: 0, number: 0 };
  if (!part) return none;
  if ("time" in part) {
    const { stage, number } = stageAt(part.time);
    return { ...none, survival: part.time === GAUNTLET_LENGTH + 1 ? "confrontation" : stage, number };
  }
  const { kind, ...counts } = part;
  const isMixed = "survivors" in counts && "unwounded" in counts && counts.unwounded < counts.survivors;
  return { ...none, ...counts, survival: isMixed ? "mixed" : kind };
}

function settledText(winner: Side, viewer: Viewer): string {
  if (viewer === "spectator") return t(`settled.${winner}`);
  return t(viewer === winner ? "settled.yours" : "settled.lost");
}

function defenceText({ kind, hold, harm }: Defence): string {
  const values = { kind, ...targetValues(hold), ...teamValues(harm) };
  if (!harm) return t(kind === "draw" ? "goal.hvt.drawStrike" : "goal.hvt.strike", values);
  if (!hold) return t(kind === "draw" ? "goal.hvt.drawSurvival" : "goal.hvt.survival", values);
  return t(kind === "draw" ? "goal.hvt.drawBoth" : "goal.hvt.both", values);
}

/** What a second leg takes, in a few words for this viewer. */
export function goalText(goal: Goal, viewer: Viewer): string {
  if (goal.kind === "settled") return settledText(goal.winner, viewer);
  if (viewer === "hvt") return defenceText(goal.defence);
  const { kind, strike, survival } = goal;
  const values = { kind, ...targetValues(strike), ...teamValues(survival) };
  if (kind === "draw") return t(`goal.${viewer}.${strike ? "drawBoth" : "drawSurvival"}`, values);
  if (!survival) return t(`goal.${viewer}.strike`, values);
  return t(`goal.${viewer}.${strike ? "both" : "survival"}`, values);
}
