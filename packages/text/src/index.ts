export * from "./describe-move.ts";
export * from "./dossiers.ts";
export * from "./glossary.ts";
export * from "./log.ts";
export * from "./names.ts";
export * from "./refusals.ts";
export { quote } from "./rule-refusals.ts";
export * from "./rules-text.ts";
