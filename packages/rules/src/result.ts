import type { RuleReason } from "./reasons.ts";

export type Refusal<Reason = RuleReason> = { readonly ok: false } & Reason;

export type Result<Value, Failure = Refusal> = { readonly ok: true; readonly value: Value } | Failure;

export function accept<Value>(value: Value): { readonly ok: true; readonly value: Value } {
  return { ok: true, value };
}

export function refuse<const Reason extends { readonly kind: string } = RuleReason>(reason: Reason): Refusal<Reason> {
  return { ok: false, ...reason };
}

/** The kind and values of a refusal, with nothing else that it carries. */
export function reasonOf<Reason extends { readonly kind: string }>(refusal: Refusal<Reason>): Reason {
  const { kind, values } = refusal as { kind: string; values?: object };
  return { kind, ...(values && { values }) } as unknown as Reason;
}

/** The value of a result that can fail only through a fault in the program. */
export function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`The rules refused: ${JSON.stringify(reasonOf<RuleReason>(result))}`);
  return result.value;
}
