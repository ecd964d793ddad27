import { ApiError } from "@hvt/client";
import { differencesBetween, type MatchRecord } from "@hvt/rules";
import { useTimeoutFn } from "@vueuse/core";
import { shallowRef, watch, type Ref } from "vue";
import { heldMatches, type HeldMatch } from "../session/seats.ts";
import { api } from "../session/server.ts";
import type { Comparison } from "../table/result/comparison.ts";

const RETRY_MS = 3000;

interface Original {
  readonly id: string;
  readonly record: MatchRecord;
}

function nullIfRefused(error: unknown): null {
  if (error instanceof ApiError && error.isFinal) return null;
  throw error;
}

async function watchable(commitment: string): Promise<Original> {
  const { id } = await api.request<{ id: string }>("GET", `/api/matches/by-commitment/${commitment}`);
  return { id, record: await api.record(id) };
}

/** A seat that came from another device has no pledge, so only its record can tell. */
function mayHave({ seats }: HeldMatch, commitment: string): boolean {
  return seats.some(({ pledge }) => !pledge || pledge.commitment === commitment);
}

async function played(commitment: string): Promise<Original | null> {
  for (const { id, seats } of heldMatches().filter((held) => mayHave(held, commitment))) {
    const record = await api.record(id, seats[0]?.token).catch(nullIfRefused);
    if (record?.proof?.commitment === commitment) return { id, record };
  }
  return null;
}

/** A file holds no match id, so its match is found by the commitment to its dice. */
async function compare(file: MatchRecord, commitment: string): Promise<Comparison> {
  const original = (await watchable(commitment).catch(nullIfRefused)) ?? (await played(commitment));
  if (!original) return { kind: "absent" };
  const differences = differencesBetween(file, original.record);
  return differences.length > 0 ? { kind: "differs", id: original.id, differences } : { kind: "same" };
}

/** Compares each file with the server's record of its match, and asks again for as long as the server does not answer. */
export function useComparison(file: () => MatchRecord | undefined): Readonly<Ref<Comparison>> {
  const comparison = shallowRef<Comparison>({ kind: "asking" });
  const retry = useTimeoutFn(() => void ask(), RETRY_MS, { immediate: false });
  let wanted: MatchRecord | undefined;

  async function ask(): Promise<void> {
    const record = wanted;
    if (!record?.proof) return;
    const answer = await compare(record, record.proof.commitment).catch((): Comparison => ({ kind: "unreachable" }));
    if (record !== wanted) return;
    comparison.value = answer;
    if (answer.kind === "unreachable") retry.start();
  }

  watch(
    file,
    (record, _, onCleanup) => {
      wanted = record;
      onCleanup(() => (wanted = undefined));
      retry.stop();
      comparison.value = { kind: record?.proof ? "asking" : "no-proof" };
      void ask();
    },
    { immediate: true },
  );
  return comparison;
}
