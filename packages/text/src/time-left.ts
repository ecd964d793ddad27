import { listText, numberText } from "./translation/formats.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** Up to here, hours say more than days would. */
const MOST_HOURS = 47;

/** `Intl` puts a space before a Japanese unit, which the sentence round it would not have. */
function inUnits(unit: string, count: number): string {
  return numberText(count, { style: "unit", unit, unitDisplay: "long" }).replace(/ (?=\p{Script=Han})/u, "");
}

/** A long wait, roughly: "2 days 6 hours", "18 hours", "40 minutes". It errs on the short side by all but the last minute. */
export function timeLeftText(milliseconds: number): string {
  const hours = Math.floor((milliseconds + MINUTE) / HOUR);
  const days = inUnits("day", Math.floor(hours / 24));
  if (hours > MOST_HOURS)
    return hours % 24 > 0 ? listText([days, inUnits("hour", hours % 24)], { type: "unit", style: "narrow" }) : days;
  return hours > 0 ? inUnits("hour", hours) : inUnits("minute", Math.max(0, Math.ceil(milliseconds / MINUTE)));
}
