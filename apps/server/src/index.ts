export { createLog, LOG_LEVELS } from "./log.ts";
export { fairChance, type Chance } from "./match/chance.ts";
export * from "./server.ts";
export type { Think } from "./match/parts.ts";
export type { Time } from "./time.ts";
export { memoryStore } from "./store/memory.ts";
