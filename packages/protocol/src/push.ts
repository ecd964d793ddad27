import { because, mustBe } from "@hvt/rules";
import { z } from "zod";

const text = (field: string) => z.string(mustBe(field, "text"));

/** What a browser's `PushSubscription` gives as JSON, and the language that its notifications are wanted in. */
export const subscriptionShape = z.object(
  {
    endpoint: text("endpoint"),
    keys: z.object({ p256dh: text("keys.p256dh"), auth: text("keys.auth") }, mustBe("keys", "object")),
    language: text("language").optional(),
  },
  because({ kind: "body-not-object" }),
);
export type SubscriptionRequest = z.output<typeof subscriptionShape>;

export interface PushKey {
  /** The site's public key, in base64url. */
  readonly key: string;
}
