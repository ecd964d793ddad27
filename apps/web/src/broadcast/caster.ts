import { randomHex } from "@hvt/client";
import type { MatchView } from "@hvt/protocol";
import type { MatchRecord, Step } from "@hvt/rules";
import { computed, watch } from "vue";
import { browserStorage } from "../device/storage.ts";
import { broadcast } from "../session/broadcast.ts";
import { useLoad } from "../session/load.ts";

const KEY = "hvt.caster";

/** One secret for this browser. With it, the same link gives the same token after a reload or a lost answer. */
function casterKey(): string {
  const key = (browserStorage.get(KEY) as string | null) ?? randomHex();
  browserStorage.set(KEY, key);
  return key;
}

const isSecret = ({ type }: Step) => type === "draw" || type === "arrange";

/** The room's record with the cards that a caster's link opens. The steps are the room's, so the two never disagree. */
export function useCaster(id: string, ticket: string | null, view: () => MatchView | null) {
  let token: string | undefined;
  const opened = useLoad(async () => {
    if (ticket === null) return null;
    token ??= await broadcast.redeem(id, ticket, casterKey());
    return broadcast.record(id, token);
  });
  watch([() => view()?.record.steps.filter(isSecret).length, () => view()?.caster], opened.again);

  const isOn = computed(() => opened.value !== null && !opened.refusal && view()?.caster === "taken");
  function withCards(record: MatchRecord): MatchRecord {
    const known = (isOn.value && opened.value?.steps) || [];
    // An open hand with a hidden order is no legal record, so a late answer shows neither.
    if (record.steps.slice(known.length).some(isSecret)) return record;
    return { ...record, steps: record.steps.map((step, index) => (isSecret(step) && known[index]) || step) };
  }
  return { isOn, withCards, refusal: computed(() => opened.refusal) };
}
