import { ApiError } from "@hvt/client";
import type { MoveAnswer } from "@hvt/protocol";
import { clientRefusal, troubleText, type HeardRefusal } from "@hvt/text";
import { shallowRef } from "vue";

const NOTICE_MS = 7000;

export const notice = shallowRef<{ readonly word: () => string } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for a few seconds, on whatever page is open. It is worded as it is shown, so it follows the language. */
export function notify(word: () => string): void {
  notice.value = { word };
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = null), NOTICE_MS);
}

let refusalText = (refusal: HeardRefusal) => troubleText(refusal) ?? refusal.error;

export function wordRefusalsWith(word: typeof refusalText): void {
  refusalText = word;
}

export function messageOf(error: unknown): string {
  if (error instanceof ApiError) return refusalText({ kind: error.kind, values: error.values, error: error.message });
  // A part of the site could not be fetched, and the browser says so in a programmer's words.
  if (error instanceof TypeError && !navigator.onLine) return refusalText(clientRefusal("offline"));
  return error instanceof Error ? error.message : String(error);
}

/** A refusal with no kind has been worded already. */
export function notifyRefusal(answer: MoveAnswer): void {
  if (!answer.ok) notify(() => (Object.hasOwn(answer, "kind") ? refusalText(answer) : answer.error));
}
