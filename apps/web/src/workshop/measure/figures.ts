import type { Mean } from "@hvt/solver/measure";
import { decimalText, signedPoints } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";

export const inPoints = (chance: number) => decimalText(100 * chance, 1);

const ROUNDING = 1e-9;

/** An error that is not zero is never shown as zero. */
export const errorOf = ({ standardError }: Mean) =>
  `± ${inPoints(standardError < ROUNDING ? 0 : Math.max(standardError, 0.001))}`;

/** No deal has differed. That is not a measured zero: the changed card may not have been dealt yet. */
export const isUntouched = ({ mean, standardError }: Mean) => Math.abs(mean) < ROUNDING && standardError < ROUNDING;

export const changeText = (difference: Mean) =>
  isUntouched(difference) ? t("untouched") : `${signedPoints(difference.mean)} ${errorOf(difference)}`;

/** Where all of a card's deals agree, their number says more than an error of zero would. */
export const errorOver = (deals: number, figure: Mean) =>
  figure.standardError < ROUNDING ? t("chart.inEvery", { deals }) : errorOf(figure);

/** Whom a change helps, once it is beyond twice its error and is not shown as 0.0. */
export function helped({ mean, standardError }: Mean): "operators" | "hvt" | undefined {
  if (Math.abs(mean) <= 2 * standardError || Math.round(1000 * Math.abs(mean)) === 0) return undefined;
  return mean > 0 ? "operators" : "hvt";
}
