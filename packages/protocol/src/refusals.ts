import type { RuleReason } from "@hvt/rules";

/** Why a server says no, apart from the rules' own reasons. */
export type ServerReason = Readonly<
  { kind: "code-length"; values: { length: number } } | { kind: "code-character"; values: { character: string } }
>;

export type Reason = RuleReason | ServerReason;
