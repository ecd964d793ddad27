import { accept, firstForgedStep, verify, type MatchRecord, type RecordFault, type Result } from "@hvt/rules";
import { reportOnFiles, type Report } from "./record-files.ts";

function report(record: MatchRecord): Result<Report, RecordFault> {
  const result = verify(record);
  if (!result.ok) return result;
  const { chanceSteps, rolls, pickedTeam } = result.value;
  const lines = [`Verified: all ${chanceSteps} chance steps, ${rolls} of them rolls, follow from the proof.`];
  if (pickedTeam) lines.push("The team was picked by hand, not drawn.");
  return accept({ json: { verified: true, ...result.value }, lines });
}

/** A forged roll or card often makes a later step illegal, and it is the forgery that should be named. */
function earliestFault(fault: RecordFault): RecordFault {
  return (fault.legalPart && firstForgedStep(fault.legalPart)) ?? fault;
}

export function verifyFiles(paths: readonly string[], { json = false }: { json?: boolean }): Promise<void> {
  return reportOnFiles(paths, json, report, earliestFault);
}
