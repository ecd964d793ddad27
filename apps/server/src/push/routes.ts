import { subscriptionShape, type PushKey, type SubscriptionRequest } from "@hvt/protocol";
import { bestLanguage } from "@hvt/text";
import { Router, type Request } from "express";
import { encrypt } from "web-push";
import { Refused } from "../common/refused.ts";
import type { Rates } from "../http/rates.ts";
import { bodyOf, languageOf } from "../http/requests.ts";
import type { SenderSettings } from "./sender.ts";
import * as subscriptions from "./subscriptions.ts";
import type { TableNotices } from "./table-notices.ts";

const DONE = { ok: true };
const ENDPOINT = /^[!-~]{1,2048}$/;
const KEY = /^[\w+/=-]{1,128}$/;

function areUsable({ p256dh, auth }: SubscriptionRequest["keys"]): boolean {
  try {
    encrypt(p256dh, auth, "", "aes128gcm");
    return KEY.test(p256dh) && KEY.test(auth);
  } catch {
    return false;
  }
}

/** A push service wants an HTTPS or mail address for the sender. The site's own needs no setting up. */
function contactFor({ headers }: Request): string {
  const site = URL.parse(headers.origin ?? "");
  return site?.protocol === "https:" && site.hostname !== "localhost" ? site.origin : "mailto:nobody@example.com";
}

export function pushRoutes(settings: SenderSettings, tables: TableNotices, rates: Rates): Router {
  const { store, jobs, people, time, keys, mayCall } = settings;
  const router = Router();

  router.get("/push/key", (_request, response) => {
    response.json({ key: keys.publicKey } satisfies PushKey);
  });
  router.put("/me/push", rates.enrolling, async (request, response) => {
    const { playerId, sessionId: session_id } = await people.requireCaller(request);
    const { endpoint, keys: own, language: asked } = bodyOf(request, subscriptionShape);
    if (!ENDPOINT.test(endpoint) || !mayCall(endpoint)) throw new Refused(400, { kind: "unknown-push-service" });
    if (!areUsable(own)) throw new Refused(400, { kind: "bad-push-keys" });
    const [known] = await store.read(subscriptions.ofSession({ session_id }));
    // The service worker renews a subscription without knowing which language was chosen.
    const language = asked === undefined ? (known?.language ?? languageOf(request)) : bestLanguage([asked]);
    const row = { session_id, endpoint, ...own, language, contact: contactFor(request), created_at: time.now() };
    await store.write([subscriptions.removeFromOthers(row), subscriptions.upsert(row)]);
    if (!known) for (const job of await tables.remindersFor(store, playerId)) await jobs.writeWith([], [job]);
    response.json(DONE);
  });
  router.delete("/me/push", async (request, response) => {
    const { sessionId: session_id } = await people.requireCaller(request);
    await store.write([subscriptions.removeOfSession({ session_id })]);
    response.json(DONE);
  });
  return router;
}
