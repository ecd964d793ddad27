import { OPTION_NAMES, OPTION_VALUES } from "@hvt/rules";
import { wordsFor, type KeyOf } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/options";

const CLOCK_SECONDS = [120, 300, 600];

export function clockChoices(): (readonly [number | null, string])[] {
  const minutes = (seconds: number) => t("clock", { minutes: seconds / 60 });
  return [[null, common("none")], ...CLOCK_SECONDS.map((seconds) => [seconds, minutes(seconds)] as const)];
}

type ChoiceKey = KeyOf<"options"> & `option.${string}`;

/** `other` says what changes when the option is not at its default. */
export const OPTION_WORDING = wordsFor(OPTION_NAMES, (name) => ({
  label: t(`option.${name}`),
  choices: OPTION_VALUES[name].map((value) => [value, t(`option.${name}.${String(value)}` as ChoiceKey)] as const),
  other: t(`option.${name}.other`),
}));
