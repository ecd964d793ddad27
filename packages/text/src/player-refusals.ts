import type { Reason } from "@hvt/protocol";
import { isKnownRefusal, refusalText } from "./refusals.ts";
import type { KeyOf } from "./translation/section.ts";
import { troubleText, type HeardRefusal } from "./trouble.ts";
import { t } from "./words/serverRefusals.ts";

/** Refusals whose own sentences are written for a programmer, under what a player is told in their place. */
const FOR_PLAYERS: readonly (readonly [KeyOf<"serverRefusals"> & `player.${string}`, readonly Reason["kind"][]])[] = [
  ["player.changed", ["move-ahead", "out-of-order"]],
  ["player.noSeat", ["wrong-token", "players-only"]],
  ["player.tooSlow", ["commitment-spent", "not-in-queue"]],
  ["player.crossed", ["match-changed"]],
  [
    "player.misunderstood",
    [
      "invalid-input",
      "body-not-object",
      "body-not-json",
      "step-not-object",
      "message-not-object",
      "missing-field",
      "wrong-field",
      "wrong-chat-message",
      "missing-card",
      "unknown-card",
      "unknown-step",
      "unknown-option",
      "bad-authorization",
      "no-such-route",
      "no-such-room",
      "unreadable-request",
    ],
  ],
];

/** A refusal as the site shows it. A kind that only a newer server knows keeps its English sentence. */
export function playerRefusalText(refusal: HeardRefusal): string {
  const trouble = troubleText(refusal);
  if (trouble) return trouble;
  if (!isKnownRefusal(refusal)) return refusal.error;
  const plainer = FOR_PLAYERS.find(([, kinds]) => kinds.includes(refusal.kind));
  return plainer ? t(plainer[0]) : refusalText(refusal);
}
