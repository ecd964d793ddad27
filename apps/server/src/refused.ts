import type { Result } from "@hvt/rules";
import { refusalText } from "@hvt/text";

/** A request that is turned down, with nothing changed. The message is a sentence for a person. */
export class Refused extends Error {
  readonly status: number;
  /** More fields for the answer. */
  readonly details: object;

  constructor(status: number, message: string, details: object = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

export function orRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refused(400, refusalText(result));
  return result.value;
}
