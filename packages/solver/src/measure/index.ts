export { comparer } from "./compare.ts";
export * from "./comparison.ts";
export * from "./findings.ts";
export type { Mean } from "./mean.ts";
export { student, type StudyCase } from "./study.ts";
