import { locale } from "./language.ts";

/** "A, B and C", or with `{ type: "disjunction" }` "A, B or C", or with `{ type: "unit", style: "short" }` "A, B, C". */
export function listText(items: Iterable<string>, options?: Intl.ListFormatOptions): string {
  return new Intl.ListFormat(locale(), options).format(items);
}

export function numberText(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale(), options);
}

/** With exactly this many digits after the point. */
export function decimalText(value: number, digits: number, options?: Intl.NumberFormatOptions): string {
  return numberText(value, { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options });
}

/** A share from 0 to 1. */
export function percentText(share: number, digits = 0): string {
  return decimalText(share, digits, { style: "percent" });
}

export function dateText(time: Date | number, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString(locale(), options);
}

/** A plain run of names: "A, B, C". */
export function namesText(names: Iterable<string>): string {
  return listText(names, { style: "narrow" });
}

/** Whole sentences side by side, less any that are empty. A full-width stop takes no space after it. */
export function sentencesText(sentences: readonly (string | false | null | undefined)[]): string {
  return sentences
    .filter(Boolean)
    .join(" ")
    .replace(/(?<=[。！？]) /g, "");
}
