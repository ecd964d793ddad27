import type { Reason } from "@hvt/protocol";
import { reasonOf, type Result } from "@hvt/rules";

/** A request that is turned down, with nothing changed. */
export class Refused extends Error {
  /** As HTTP has it. From 500 up, the fault is the server's. */
  readonly status: number;
  readonly reason: Reason;
  /** More fields for the answer. */
  readonly details: object;

  constructor(status: number, reason: Reason, details: object = {}) {
    super(reason.kind);
    this.status = status;
    this.reason = reason;
    this.details = details;
  }
}

export function orRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refused(400, reasonOf(result));
  return result.value;
}
