import { deckFrom, isGeneric } from "@hvt/rules";
import type { KeyOf } from "./translation/section.ts";
import { t } from "./words/dossiers.ts";

/** The story behind a card. It changes no number. */
export interface Dossier {
  /** Where the person comes from, or whom they have served. */
  readonly background: string;
  readonly story: string;
}

type Person<Key = KeyOf<"dossiers">> = Key extends `of.${infer Id}.story` ? Id : never;

function hasDossier(kind: "operator" | "target", id: string): id is Person {
  const { operators, targets } = deckFrom(null);
  return kind === "target" ? targets.has(id) : operators.has(id) && !isGeneric(operators.get(id));
}

/** Generic operators have no dossier, and nor has a card from outside the standard deck. */
export function dossierOf(kind: "operator" | "target", id: string): Dossier | undefined {
  return hasDossier(kind, id) ? { background: t(`of.${id}.background`), story: t(`of.${id}.story`) } : undefined;
}
