import type { Leg } from "@hvt/rules";
import { shownName } from "./players.ts";
import { timeLeftText } from "./time-left.ts";
import { listText } from "./translation/formats.ts";
import { t } from "./words/notices.ts";

/** The words of a notification. They are made of names and times, so they cannot give a card away. */
export interface NoticeText {
  readonly title: string;
  readonly body: string;
}

const listed = (names: readonly string[]) => listText(names.map(shownName));

export function joinedNotice(name: string, stage: "lobby" | "your-turn" | "their-turn"): NoticeText {
  return { title: t("joined", { name: shownName(name) }), body: t(`joined.${stage}`) };
}

/** `leftMs` is given in a slow game. */
export function turnNotice(others: readonly string[], leg: Leg | null, leftMs: number | null): NoticeText {
  const names = listed(others);
  const where = leg ? t("turn.leg", { leg, names }) : t("turn.match", { names });
  return { title: t("turn"), body: leftMs === null ? where : t("turn.timed", { where, time: timeLeftText(leftMs) }) };
}

export function deadlineNotice(others: readonly string[], leftMs: number): NoticeText {
  return { title: t("deadline", { time: timeLeftText(leftMs) }), body: t("deadline.body", { names: listed(others) }) };
}

export function rematchNotice(name: string): NoticeText {
  return { title: t("rematch", { name: shownName(name) }), body: t("rematch.body") };
}

export function endNotice(others: readonly string[], result: "won" | "lost" | "drawn", isSeries: boolean): NoticeText {
  return { title: t(`end.${result}`, { names: listed(others) }), body: t(isSeries ? "seeSeries" : "seeMatch") };
}

export function runNotice(runner: string, targetDown: boolean): NoticeText {
  return { title: t("run", { name: shownName(runner) }), body: t(targetDown ? "run.won" : "run.held") };
}
