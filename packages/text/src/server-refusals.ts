import type { ServerReason } from "@hvt/protocol";
import { CODE_REFUSALS } from "./code-refusals.ts";
import { hasValues, word, type WithValues, type Wording } from "./wording.ts";
import { t } from "./words/serverRefusals.ts";
import { t as trouble } from "./words/trouble.ts";

const WITH_VALUES: Wording<WithValues<ServerReason>> = {
  ...CODE_REFUSALS,
  "no-such-code": (values) => t("no-such-code", values),
  "too-many-devices": (values) => t("too-many-devices", values),
  "ticket-spent": (values) => t("ticket-spent", values),
  "commitment-spent": (values) => t("commitment-spent", values),
  "move-ahead": (values) => t("move-ahead", values),
  "opponent-not-away": (values) => t("opponent-not-away", values),
  "no-such-day": (values) => t("no-such-day", values),
  "too-many-gauntlets": (values) => t("too-many-gauntlets", values),
  "tournament-full": (values) => t("tournament-full", values),
  "tables-playing": (values) => t("tables-playing", values),
  "rounds-played": (values) => t("rounds-played", values),
  "bad-handle": (values) => t("bad-handle", values),
  "handle-look-alike": (values) => t("handle-look-alike", values),
  "password-length": (values) => t("password-length", values),
  "too-many-guesses": (values) => t("too-many-guesses", values),
  "too-many-blocks": (values) => t("too-many-blocks", values),
  "long-message": (values) => t("long-message", values),
  "no-such-deck": (values) => t("no-such-deck", values),
  "too-many": ({ what, daily }) => t("too-many", { what, wait: daily ? "day" : "minute" }),
  "too-many-connections": (values) => t("too-many-connections", values),
  "too-many-spectators": (values) => t("too-many-spectators", values),
  "body-too-large": (values) => t("body-too-large", values),
};

export function isServerReason(reason: { readonly kind?: string }): reason is ServerReason {
  const { kind = "" } = reason;
  return kind === "server-away" || Object.hasOwn(WITH_VALUES, kind) || t.has(`kind.${kind}`);
}

export function serverRefusalText(reason: ServerReason): string {
  if (hasValues<ServerReason>(WITH_VALUES, reason)) return word<WithValues<ServerReason>>(WITH_VALUES, reason);
  // The proxy in deploy/ sends this one.
  return reason.kind === "server-away" ? trouble("away") : t(`kind.${reason.kind}`);
}
