import { AWAY_SECONDS } from "@hvt/protocol";
import { SECOND } from "../common/time.ts";
import type { Seat } from "./match.ts";

/** The uptime from which this seat counts as away; `Infinity` while its player is connected. */
export function awayFrom({ awaySince }: Seat): number {
  return (awaySince ?? Infinity) + AWAY_SECONDS * SECOND;
}

export function isAway(seat: Seat, uptime: number): boolean {
  return uptime >= awayFrom(seat);
}
