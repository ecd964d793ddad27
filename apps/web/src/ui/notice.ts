import { ApiError } from "@hvt/client";
import type { MoveAnswer } from "@hvt/protocol";
import { playerRefusalText } from "@hvt/text";
import { shallowRef } from "vue";

const NOTICE_MS = 7000;

export const notice = shallowRef<{ readonly text: string } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for a few seconds, on whatever page is open. */
export function notify(text: string): void {
  notice.value = { text };
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = null), NOTICE_MS);
}

export function messageOf(error: unknown): string {
  if (error instanceof ApiError) return playerRefusalText({ kind: error.kind, error: error.message });
  return error instanceof Error ? error.message : String(error);
}

/** A lesson's refusal has no kind, and is written for the learner already. */
export function notifyRefusal(answer: MoveAnswer): void {
  if (!answer.ok) notify(Object.hasOwn(answer, "kind") ? playerRefusalText(answer) : answer.error);
}
