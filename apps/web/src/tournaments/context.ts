import type { Entry, Tournament, TournamentRole } from "@hvt/protocol";
import { shownName } from "@hvt/text";
import { computed, inject, provide, ref, type InjectionKey } from "vue";
import { useTask } from "../ui/task.ts";
import type { Feed } from "./feed.ts";

/** What lies over the page. Rounds count from 1. */
export type Sheet =
  | { readonly kind: "player"; readonly player: string }
  | { readonly kind: "result"; readonly round: number; readonly table: number }
  | { readonly kind: "invite" | "rules" | "settings" | "bot" | "finish" | "leave" | "check-in" };

function contextOf(feed: Feed, current: () => Tournament, role: () => TournamentRole) {
  const event = computed(current);
  const entries = computed(() => new Map(event.value.entries.map((entry) => [entry.player, entry])));
  const entryOf = (player: string | null): Entry | undefined => entries.value.get(player ?? "");
  const sheet = ref<Sheet | null>(null);
  const task = useTask();

  /** Sends one change at a time. A refusal is shown in the open dialog, or else as a notice. */
  async function act(change: () => Promise<Tournament>): Promise<void> {
    if (task.busy) return;
    await task.run(async () => {
      feed.take(await change());
      sheet.value = null;
    });
    if (!sheet.value) task.notifyError();
  }

  function open(next: Sheet | null): void {
    task.forgetError();
    sheet.value = next;
  }

  return {
    event,
    entryOf,
    nameOf: (player: string | null) => shownName(entryOf(player)?.name ?? ""),
    you: computed(() => entryOf(role().player)),
    isOrganiser: computed(() => role().organiser),
    /** The code that this viewer may pass on. */
    code: computed(() => event.value.code ?? (role().organiser ? role().code : null)),
    localTime: (serverTime: number) => serverTime + feed.skew,
    sheet,
    open,
    task,
    act,
  };
}

type EventContext = ReturnType<typeof contextOf>;
const EVENT: InjectionKey<EventContext> = Symbol("event");

export function provideEvent(...sources: Parameters<typeof contextOf>): EventContext {
  const context = contextOf(...sources);
  provide(EVENT, context);
  return context;
}

/** The tournament on this page, and who is looking at it. */
export function useEvent(): EventContext {
  const context = inject(EVENT);
  if (!context) throw new Error("This component belongs on an event's page.");
  return context;
}
