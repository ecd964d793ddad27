import type { Lapse } from "@hvt/protocol";
import { seriesPath } from "../session/series.ts";

/** The replay at the moment of this decision, as its maker saw the table. */
export function lapsePath(series: string, { leg, step, side }: Lapse): string {
  return `${seriesPath(series, leg)}?step=${step}&view=${side}`;
}
