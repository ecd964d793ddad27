import { wallStamp, type WallTable } from "@hvt/protocol";
import { winnerOf } from "@hvt/rules";
import { useTimeoutPoll } from "@vueuse/core";
import { onScopeDispose, ref, shallowReactive } from "vue";
import { broadcast } from "../session/broadcast.ts";
import { foldMatch, type FoldedMatch } from "../session/record.ts";
import { quickOdds, type QuickOdds } from "../solver/solver.ts";

const POLL_MS = 1500;
/** The solver goes round the tables that have changed, and then rests for this long. */
const REST_MS = 300;

export interface LiveTable extends WallTable {
  readonly match: FoldedMatch;
}

/** The tables of these series, and the odds at each, by series. */
export function useWall(event: string, series: () => readonly string[]) {
  const tables = shallowReactive(new Map<string, LiveTable>());
  const rated = shallowReactive(new Map<string, { readonly table: LiveTable; readonly odds: QuickOdds | null }>());
  const isBehind = ref(false);
  const leaving = new AbortController();
  onScopeDispose(() => leaving.abort());

  async function refresh(): Promise<void> {
    if (series().length === 0) return;
    const known = series().flatMap((id) => tables.get(id) ?? []);
    const answer = await broadcast.wall(event, known.map(wallStamp)).catch(() => null);
    isBehind.value = answer === null;
    for (const table of answer?.tables ?? []) tables.set(table.series.id, { ...table, match: foldMatch(table.record) });
  }

  async function rate(): Promise<void> {
    for (const id of series()) {
      const table = tables.get(id);
      if (table && rated.get(id)?.table !== table)
        rated.set(id, { table, odds: await quickOdds(table.record, leaving.signal) });
    }
  }

  useTimeoutPoll(refresh, POLL_MS, { immediateCallback: true });
  useTimeoutPoll(rate, REST_MS);

  /** The last figure stays up while the next is worked out, unless the leg has ended: its 100% is not the series'. */
  function oddsAt(id: string): QuickOdds | null {
    const [last, table] = [rated.get(id), tables.get(id)];
    return table && last?.table.id === table.id && !winnerOf(table.match.position) ? last.odds : null;
  }
  return { tables, oddsAt, isBehind };
}
