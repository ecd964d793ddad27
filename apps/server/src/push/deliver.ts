import { hash } from "node:crypto";
import { bestLanguage, inLanguage } from "@hvt/text";
import { generateRequestDetails, type VapidKeys } from "web-push";
import { DAY, MINUTE, SECOND } from "../common/time.ts";
import type { Notice } from "../jobs/notices.ts";
import type { SubscriptionRow } from "./tables.ts";

const PAUSE_MS = { least: 10 * SECOND, usual: 5 * MINUTE, most: DAY };
const TOPIC_LENGTH = 32;

export type Delivery = Readonly<
  { outcome: "sent" | "gone" } | { outcome: "paused"; forMs: number } | { outcome: "failed" | "refused"; why: string }
>;

/** `Retry-After` is a number of seconds, or a date. */
function pauseAskedFor(retryAfter: string | null, now: number): number {
  const text = retryAfter ?? "";
  const asked = /^\d+$/.test(text) ? Number(text) * SECOND : Date.parse(text) - now;
  return Number.isNaN(asked) ? PAUSE_MS.usual : Math.min(PAUSE_MS.most, Math.max(PAUSE_MS.least, asked));
}

function deliveryOf({ ok, status, headers }: Response, now: number): Delivery {
  if (ok) return { outcome: "sent" };
  if (status === 404 || status === 410) return { outcome: "gone" };
  if (status === 429) return { outcome: "paused", forMs: pauseAskedFor(headers.get("retry-after"), now) };
  return { outcome: status >= 500 ? "failed" : "refused", why: `status ${status}` };
}

/** The library encrypts and signs. `fetch` sends, since the library's own timeout never ends an answer that trickles in. */
export async function deliver(
  { endpoint, p256dh, auth, contact, language }: SubscriptionRow,
  { words, path, lifetimeMs = DAY }: Notice,
  { keys, now, signal }: { keys: VapidKeys; now: number; signal: AbortSignal },
): Promise<Delivery> {
  const lang = bestLanguage([language]);
  const message = JSON.stringify({ ...(await inLanguage(lang, words)), path, lang });
  const request = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, message, {
    vapidDetails: { ...keys, subject: contact },
    TTL: Math.ceil(lifetimeMs / SECOND),
    // A device that has been off is given only the latest of a topic.
    topic: hash("sha256", path).slice(0, TOPIC_LENGTH),
    urgency: "high",
  });
  try {
    const { method, headers } = request;
    const response = await fetch(endpoint, { method, headers, body: request.body, redirect: "manual", signal });
    await response.body?.cancel();
    return deliveryOf(response, now);
  } catch {
    return { outcome: "failed", why: "no answer" };
  }
}
