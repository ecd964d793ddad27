import type { Occasion } from "@hvt/protocol";
import { t } from "@hvt/text/words/session";

/** The page of the gauntlet or tournament that a match is part of. */
export function occasionLink({ kind, id }: Occasion): { path: string; name: string } {
  return kind === "tournament"
    ? { path: `/e/${id}`, name: t("occasion.tournament") }
    : { path: `/g/${id}`, name: t("occasion.gauntlet") };
}
