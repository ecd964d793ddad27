import { scoreOf, type CostAndStake } from "@hvt/solver";
import type { Assessor } from "../bot-pool/assessor.ts";
import type { Ledger, LedgerParts } from "./ledger.ts";
import { legsOf } from "./series.ts";
import { patiently } from "./table-manager.ts";
import { mapTables, outcomeOf, tablesAt, type Tournament } from "./tournament.ts";

/** Its key is the tournament's id. It takes one series at a time, so that other features get their turn at the solver. */
const ASSESS_JOB = "assess-tables";

export interface AccuracyParts extends LedgerParts {
  readonly assessor: Pick<Assessor, "assess">;
}

/** A drawn knockout series goes first, since its round waits for it. */
function nextToAssess(tournament: Tournament): string | null {
  const waiting = tablesAt(tournament, "ended");
  return (waiting.find((table) => !outcomeOf(tournament, table)) ?? waiting[0])?.series ?? null;
}

/** Works out each player's accuracy in each series that has ended. */
export function assessTables({ matches, jobs, assessor }: AccuracyParts, ledger: Ledger): void {
  async function scoresIn(series: string): Promise<CostAndStake[] | null> {
    const legs = await legsOf(matches, series);
    const assessed = await Promise.all(
      legs.map(async ({ record, seats }) => {
        const { sides } = await assessor.assess(record);
        return seats.map(({ side }) => sides[side]);
      }),
    );
    if (assessed.length === 0) return null;
    return [0, 1].map((seat) => {
      const { cost, stake } = scoreOf(assessed.flatMap((leg) => leg[seat] ?? []));
      return { cost, stake };
    });
  }

  ledger.onChange((before, after, dueAt) =>
    nextToAssess(after) && !nextToAssess(before) ? [{ kind: ASSESS_JOB, key: after.id, dueAt }] : [],
  );
  jobs.handleAside(
    ASSESS_JOB,
    patiently(async (id, isLastTry) => {
      const series = nextToAssess(await ledger.read(id));
      if (!series) return undefined;
      // A series that cannot be assessed goes without, so that it holds up no other.
      const scores = await scoresIn(series).catch((error: unknown) => {
        if (isLastTry) return null;
        throw error;
      });
      await ledger.change(id, (tournament) =>
        mapTables(tournament, (table) =>
          table.series === series && table.stage === "ended" ? { ...table, stage: "assessed", scores } : table,
        ),
      );
      return 0;
    }),
  );
}
