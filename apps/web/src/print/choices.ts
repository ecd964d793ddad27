import { computed, type WritableComputedRef } from "vue";
import { useRoute, useRouter } from "vue-router";
import type { Kind } from "./faces.ts";
import { KINDS, type Paper } from "./sheets.ts";

const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO"];

/** How to print. The choices are kept in the address, so that they survive a reload and can be sent to someone. */
export function usePrintChoices() {
  const [route, router] = [useRoute(), useRouter()];
  function kept<Value>(key: string, read: (text: string) => Value, write: (value: Value) => string) {
    return computed({
      get: () => read(String(route.query[key] ?? "").toLowerCase()),
      set: (value) => void router.replace({ query: { ...route.query, [key]: write(value) || undefined } }),
    });
  }
  const flag = (key: string, word: string): WritableComputedRef<boolean> =>
    kept(
      key,
      (text) => text === word,
      (on) => (on ? word : ""),
    );
  const usual = LETTER_REGIONS.includes(navigator.language.split("-").at(-1) ?? "") ? "letter" : "a4";
  const kinds = Object.keys(KINDS) as Kind[];
  return {
    paper: kept<Paper>("paper", (text) => (text === "a4" || text === "letter" ? text : usual), String),
    lowInk: flag("ink", "low"),
    backs: flag("backs", "yes"),
    onlyChanged: flag("only", "changed"),
    kinds: kept(
      "without",
      (text) => kinds.filter((kind) => !text.split(",").includes(kind)),
      (chosen) => kinds.filter((kind) => !chosen.includes(kind)).join(),
    ),
  };
}
