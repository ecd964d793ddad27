import type { Rates } from "../http/rates.ts";
import type { Notifier } from "../jobs/notices.ts";
import type { Matches } from "../matches/service.ts";
import { storedKeys } from "./keys.ts";
import { pushRoutes } from "./routes.ts";
import { PushSender, type SenderSettings } from "./sender.ts";
import { isKnownService } from "./services.ts";
import { ofPlayer } from "./subscriptions.ts";
import { TableNotices, type LookingAt } from "./table-notices.ts";

interface PushSettings extends Omit<SenderSettings, "keys" | "mayCall"> {
  readonly matches: Matches;
  readonly lookingAt: LookingAt;
  /** The origin of a test's stand-in, which is then the only one that is called. */
  readonly standIn: string | undefined;
}

/** Web Push: notifications that reach a player with the site closed. */
export async function startPush({ matches, lookingAt, standIn, ...parts }: PushSettings) {
  const mayCall = standIn ? (endpoint: string) => URL.parse(endpoint)?.origin === standIn : isKnownService;
  const settings = { ...parts, mayCall, keys: await storedKeys(parts.store) };
  const sender = new PushSender(settings);
  const tables = new TableNotices(matches, sender, lookingAt);
  const define: Notifier["define"] = (kind, compose) => sender.define(kind, compose);
  return {
    define,
    routes: (rates: Rates) => pushRoutes(settings, tables, rates),
    export: async (playerId: string) => ({ notifications: await parts.store.read(ofPlayer({ playerId })) }),
    stop: () => sender.stop(),
  };
}
