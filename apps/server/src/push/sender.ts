import type { Logger } from "pino";
import type { VapidKeys } from "web-push";
import type { People } from "../common/people.ts";
import { SECOND, type Time } from "../common/time.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { Composer, Notice, NoticeJobs, Notifier } from "../jobs/notices.ts";
import type { Store } from "../store/store.ts";
import { deliver, type Delivery } from "./deliver.ts";
import * as subscriptions from "./subscriptions.ts";
import type { SubscriptionRow } from "./tables.ts";

const TIMEOUT_MS = 10 * SECOND;
/** Each holds a socket. Beyond this, a job steps back until these have had their time. */
const MOST_AT_ONCE = 200;

export interface SenderSettings {
  readonly store: Store;
  readonly jobs: Jobs;
  readonly people: People;
  readonly time: Time;
  readonly log: Logger;
  readonly keys: VapidKeys;
  readonly mayCall: (endpoint: string) => boolean;
}

/** Sends each notice to each device by a job of its own, so that one device's trouble repeats nothing on another. */
export class PushSender implements Notifier {
  readonly #settings: SenderSettings;
  readonly #underWay = new Set<AbortController>();

  constructor(settings: SenderSettings) {
    this.#settings = settings;
  }

  define(name: string, compose: Composer): NoticeJobs {
    const kind = `push-${name}`;
    this.#settings.jobs.handleAside(kind, (key, isLastTry) => this.#run(key, compose, isLastTry));
    return (playerId, subject, dueAt) => subscriptions.jobsForDevices({ kind, dueAt, subject, playerId });
  }

  /** What is cut short here is tried again by its job. */
  stop(): void {
    for (const call of this.#underWay) call.abort();
  }

  async #run(key: string, compose: Composer, isLastTry: boolean): Promise<number | undefined> {
    const { store, time, log, mayCall } = this.#settings;
    const [subject = "", session_id = ""] = key.split(" ");
    const [device] = await store.read(subscriptions.ofSession({ session_id }));
    if (!device || !mayCall(device.endpoint)) return undefined;
    const notice = await compose(subject, device.player_id);
    if (typeof notice === "number") return notice;
    if (!notice || (await this.#crossesBlock(notice, device.player_id))) return undefined;
    const restsUntil = device.last_path === notice.path ? device.last_sent_at + (notice.restMs ?? 0) : 0;
    const wait = Math.max(device.paused_until, restsUntil) - time.now();
    if (wait > 0) return wait;
    if (this.#underWay.size >= MOST_AT_ONCE) return TIMEOUT_MS;

    const delivery = await this.#call(device, notice);
    switch (delivery.outcome) {
      case "sent":
        await store.write([subscriptions.noteSent({ session_id, last_path: notice.path, last_sent_at: time.now() })]);
        return undefined;
      case "gone":
        await store.write([subscriptions.removeEndpoint(device)]);
        return undefined;
      case "paused":
        await store.write([subscriptions.pause({ session_id, paused_until: time.now() + delivery.forMs })]);
        return delivery.forMs;
      default: {
        // The rest of an endpoint is a secret.
        const trouble = `${new URL(device.endpoint).host} did not take a notification: ${delivery.why}`;
        if (delivery.outcome === "failed" && !isLastTry) throw new Error(trouble);
        log.warn({ trouble }, "a notification was given up");
        return undefined;
      }
    }
  }

  async #crossesBlock({ from = [] }: Notice, playerId: string): Promise<boolean> {
    const { blocked, blockers } = await this.#settings.people.blocksOf(playerId);
    return [...blocked, ...blockers].some((id) => from.includes(id));
  }

  async #call(device: SubscriptionRow, notice: Notice): Promise<Delivery> {
    const { time, keys } = this.#settings;
    const call = new AbortController();
    const cancelTimer = time.after(TIMEOUT_MS, () => call.abort());
    this.#underWay.add(call);
    try {
      return await deliver(device, notice, { keys, now: time.now(), signal: call.signal });
    } finally {
      cancelTimer();
      this.#underWay.delete(call);
    }
  }
}
