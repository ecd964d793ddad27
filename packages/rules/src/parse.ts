import { z } from "zod";
import { excerpt } from "./excerpt.ts";
import type { RuleReason, Wanted } from "./reasons.ts";
import { accept, refuse, type Result } from "./result.ts";

interface Issue {
  readonly input?: unknown;
  /** Of a strict object, the keys that it does not know. */
  readonly keys?: unknown;
}

/** The error of a shape. Zod carries only a string, so the reason travels through it as JSON. */
export function because(reason: RuleReason | ((issue: Issue) => RuleReason)) {
  return { error: (issue: Issue) => JSON.stringify(typeof reason === "function" ? reason(issue) : reason) };
}

export function wrongField(field: string, wanted: Wanted, input: unknown): RuleReason {
  return input === undefined
    ? { kind: "missing-field", values: { field, wanted } }
    : { kind: "wrong-field", values: { field, wanted, given: excerpt(input) } };
}

/** The error of a field, as in `z.string(mustBe("name", "text"))`. */
export function mustBe(field: string, wanted: Wanted) {
  return because(({ input }) => wrongField(field, wanted, input));
}

export function oneOf<const Value extends string | number | boolean>(field: string, values: readonly Value[]) {
  return z.literal(values, mustBe(field, { oneOf: values }));
}

/** Checks untrusted input against a shape, and refuses with the first thing that is wrong. */
export function parse<Value>(shape: z.ZodType<Value>, input: unknown): Result<Value> {
  const parsed = shape.safeParse(input, because({ kind: "invalid-input" }));
  if (parsed.success) return accept(parsed.data);
  const [{ message }] = parsed.error.issues as [z.core.$ZodIssue];
  return refuse(JSON.parse(message) as RuleReason);
}

/** A list that is checked only as far as its first bad item. Zod's own keeps an issue, of over 1 KB, for every one. */
export function listOf<Item extends z.ZodType>(item: Item, error?: ReturnType<typeof because>) {
  return z.custom<readonly z.input<Item>[]>(Array.isArray, error).transform((inputs, context) => {
    const items: z.output<Item>[] = [];
    for (const input of inputs) {
      const parsed = parse(item as z.ZodType<z.output<Item>>, input);
      if (!parsed.ok) {
        context.issues.push({ code: "custom", input, message: JSON.stringify(parsed) });
        return z.NEVER;
      }
      items.push(parsed.value);
    }
    return items;
  });
}
