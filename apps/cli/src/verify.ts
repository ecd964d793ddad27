import { accept, earliestFault, verify, type MatchRecord, type RecordFault, type Result } from "@hvt/rules";
import { carriedText } from "@hvt/text";
import { reportOnFiles, type Report } from "./record-files.ts";

const NOT_COVERED = [
  "This checks the dice and the draws only. The players, their moves and the result are not covered, and can be edited.",
  "To compare the whole file with the match, open it at /replay on the server where it was played.",
];

function report(record: MatchRecord): Result<Report, RecordFault> {
  const result = verify(record);
  if (!result.ok) return result;
  const { chanceSteps, rolls, pickedTeam, carried } = result.value;
  const lines = [`Verified: all ${chanceSteps} chance steps, ${rolls} of them rolls, follow from the proof.`];
  if (pickedTeam) lines.push("The team was picked by hand, not drawn.");
  if (carried) lines.push(carriedText(carried));
  return accept({
    json: { verified: true, ...result.value, notCovered: ["players", "moves", "result"] },
    lines: [...lines, ...NOT_COVERED],
  });
}

export function verifyFiles(paths: readonly string[], { json = false }: { json?: boolean }): Promise<void> {
  return reportOnFiles(paths, json, report, earliestFault);
}
