import type { MatchRecord } from "@hvt/rules";

export function downloadRecord(record: MatchRecord, name: string): void {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(record, null, 2)}\n`], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  URL.revokeObjectURL(href);
}
