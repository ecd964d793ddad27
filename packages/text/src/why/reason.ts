import { FACES, type ActionRoll, type Outcome } from "@hvt/rules";

/** A roll to show as a die strip. */
interface Strip {
  readonly label: string;
  readonly roll: ActionRoll;
}

/** Why one move was better than another, in facts that can be read off the cards and the die strips. */
export interface Reason {
  readonly sentences: readonly string[];
  /** Where two rolls tell the story. */
  readonly strips?: { readonly played: Strip; readonly better: Strip };
}

export interface FullReason extends Reason {
  /** The sentences, less any that only says that the gain lies further ahead. */
  readonly facts: readonly string[];
}

export const FURTHER_AHEAD = { remark: "ahead" } as const;
export const NOT_ON_ONE_ROLL = { remark: "noRoll" } as const;

/** A worded fact, or a remark that the facts do not tell the whole story. */
export type Sentence = string | typeof FURTHER_AHEAD | typeof NOT_ON_ONE_ROLL;

/** A reason whose remarks are not worded yet. */
export interface Finding extends Pick<Reason, "strips"> {
  readonly sentences: readonly Sentence[];
}

export function facesWith({ faces }: ActionRoll, ...outcomes: readonly Outcome[]): number {
  return FACES.filter((die) => outcomes.includes(faces[die])).length;
}

export const clears = (roll: ActionRoll) => facesWith(roll, "clear", "crit");
export const kills = (roll: ActionRoll) => facesWith(roll, "kia");
export const hits = (roll: ActionRoll) => facesWith(roll, "hit");

/** Each of the sentences whose condition holds. */
export function holding(...sentences: readonly (string | false | undefined)[]): string[] {
  return sentences.filter((sentence) => typeof sentence === "string");
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
