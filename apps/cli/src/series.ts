import { accept, fold, judgeLegs, standingOf, type MatchRecord, type Result } from "@hvt/rules";
import { seriesVerdict } from "@hvt/text";
import { complain, loadRecord, printable, worded, type Fault, type Report } from "./record-files.ts";

async function loadLeg(path: string): Promise<Result<MatchRecord, Fault>> {
  const record = await loadRecord(path);
  return record.ok ? record : complain(`${path}: ${worded(record).error}`);
}

async function report(firstPath: string, secondPath: string): Promise<Result<Report, Fault>> {
  const [first, second] = await Promise.all([loadLeg(firstPath), loadLeg(secondPath)]);
  if (!first.ok) return first;
  if (!second.ok) return second;
  const series = judgeLegs(first.value, second.value);
  if (!series.ok) return series;
  const { winner, decidedBy } = series.value;
  const named = (winner === 1 ? first : second).value.players?.find(({ side }) => side === "operators")?.name;
  const name = winner && (named ?? `The Operator player of leg ${winner}`);
  return accept({
    json: series.value,
    lines: [seriesVerdict(name, decidedBy, standingOf(fold(first.value).position))],
  });
}

export async function judgeSeries(first: string, second: string, { json = false }: { json?: boolean }): Promise<void> {
  const result = await report(first, second);
  if (!result.ok) process.exitCode = 1;
  if (json) console.log(JSON.stringify(result.ok ? result.value.json : worded(result)));
  else if (result.ok) console.log(result.value.lines.map(printable).join("\n"));
  else console.error(printable(worded(result).error));
}
