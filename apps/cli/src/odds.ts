import { accept, type MatchRecord, type Result } from "@hvt/rules";
import { isEstimate, odds } from "@hvt/solver";
import { estimateNote } from "@hvt/text";
import { percent } from "./percent.ts";
import { complain, reportOnFiles, type Fault, type Report } from "./record-files.ts";

function report(record: MatchRecord): Result<Report, Fault> {
  const { open, blind } = odds(record);
  if (blind === null || !record.steps.some(({ type }) => type === "draw")) {
    return complain("The record stops before its draw, so it has no odds.");
  }
  const openText = open === null ? "open unknown (a card still to come is hidden)" : `${percent(open)} open`;
  const estimate = isEstimate(record);
  const note = estimate ? [estimateNote()] : [];
  return accept({
    json: { open, blind, ...(estimate && { estimate }) },
    lines: [`The operators' chance: ${percent(blind)} blind, ${openText}.`, ...note],
  });
}

export function oddsOfFiles(paths: readonly string[], { json = false }: { json?: boolean }): Promise<void> {
  return reportOnFiles(paths, json, report);
}
