import type { Grade } from "@hvt/solver/accuracy";
import { t } from "@hvt/text/words/debrief";

export const gradeName = (grade: Grade) => t(`grade.${grade}`);

/** Each shape is drawn in a square of 16. */
export const GRADES: Record<Grade, { shape: string; colour: string }> = {
  best: {
    shape: "M8 0l2.4 5.3 5.6.6-4.2 3.9 1.2 5.7L8 12.6l-5 2.9 1.2-5.7L0 5.9l5.6-.6Z",
    colour: "var(--clear)",
  },
  fine: { shape: "M8 2a6 6 0 100 12A6 6 0 008 2Z", colour: "var(--decision)" },
  slip: { shape: "M8 1l8 14H0Z", colour: "var(--wound)" },
  blunder: { shape: "M3 0l5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5-5-5Z", colour: "var(--hvt)" },
};
