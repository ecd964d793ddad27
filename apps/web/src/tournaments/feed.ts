import type { FeedStatus } from "@hvt/client";
import type { Tournament } from "@hvt/protocol";
import { createSharedComposable, useEventListener } from "@vueuse/core";
import { onScopeDispose, shallowReactive } from "vue";
import { tournaments } from "./server.ts";

export interface Feed {
  event: Tournament | null;
  status: FeedStatus | "connecting";
  /** How far this device's clock is ahead of the server's. */
  skew: number;
  /** Takes in the answer to a request, unless the feed has brought something newer. */
  take: (event: Tournament) => void;
}

function openFeed(id: string): Feed {
  const feed: Feed = shallowReactive({
    event: null,
    status: "connecting",
    skew: 0,
    take(event) {
      if (event.revision >= (feed.event?.revision ?? 0)) Object.assign(feed, { event, skew: Date.now() - event.now });
    },
  });
  const follow = () => tournaments.follow(id, feed.take, (status) => (feed.status = status));
  let stop = follow();

  // A phone that has slept may hold a dead line, and its player has only minutes to get to their table.
  function redial(): void {
    if (document.hidden) return;
    stop();
    stop = follow();
  }
  useEventListener(document, "visibilitychange", redial);
  useEventListener(["online", "offline"], redial);
  onScopeDispose(() => stop());
  return feed;
}

const feeds = new Map<string, () => Feed>();

/** A tournament, live. All the components that follow it share one connection. */
export function useFeed(id: string): Feed {
  const shared = feeds.get(id) ?? createSharedComposable(() => openFeed(id));
  feeds.set(id, shared);
  return shared();
}
