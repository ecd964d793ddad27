import {
  GAUNTLET_LENGTH,
  inConfrontation,
  SIDES,
  type Level,
  type MatchRecord,
  type Position,
  type Preset,
} from "@hvt/rules";
import { percentText, shownName, sideNames, wordsFor } from "@hvt/text";
import { t } from "@hvt/text/words/ui";

const PRESETS: readonly Preset[] = ["standard", "tactical", "versus"];

export const SIDE_NAMES = wordsFor(SIDES, (side) => t(`side.${side}`));
export const PLAYER_NAMES = wordsFor(SIDES, (side) => t(`player.${side}`));
export const SIDE_JOBS = wordsFor(SIDES, (side) => t(`job.${side}`));
export const PRESET_NAMES = wordsFor(PRESETS, (preset) => t(`preset.${preset}`));

export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return `<${percentText(0.01)}`;
  return whole === 100 && chance < 1 - 1e-9 ? `>${percentText(0.99)}` : percentText(whole / 100);
}

export function difficultyText({ operators, hp, shots }: Level): string {
  return t("level", { operators, hp, shots });
}

/** Keeps a right-to-left text from reordering the sentence around it. */
export function isolateText(text: string): string {
  return /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u.test(text)
    ? `\u2068${text}\u2069`
    : text;
}

/** A player's name, as it stands in a sentence. */
export function isolate(name: string): string {
  return isolateText(shownName(name));
}

/** How far a match has come. */
export function stageText(position: Position): string {
  if (position.phase.kind === "over") return t("stage.over");
  if (inConfrontation(position)) return t("stage.confrontation", { turn: Math.max(1, position.turn) });
  return position.gauntlet.length > 0
    ? t("stage.challenge", { number: position.cleared + 1, total: GAUNTLET_LENGTH })
    : t("stage.setup");
}

export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function matchTitle(record: MatchRecord): string {
  const { operators, hvt } = sideNames(record);
  return t(`title.${record.mode}`, { operators: isolate(operators), hvt: isolate(hvt) });
}
