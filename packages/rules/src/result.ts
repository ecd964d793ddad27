export interface Refusal {
  readonly ok: false;
  /** A sentence for a person. */
  readonly error: string;
}

export type Result<Value, Failure = Refusal> = { readonly ok: true; readonly value: Value } | Failure;

export function accept<Value>(value: Value): { readonly ok: true; readonly value: Value } {
  return { ok: true, value };
}

export function refuse(error: string): Refusal {
  return { ok: false, error };
}
