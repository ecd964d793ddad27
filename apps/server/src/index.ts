export { administer } from "./administer.ts";
export type { Think } from "./bot-pool/pool.ts";
export { createLog, LOG_LEVELS } from "./common/log.ts";
export { fairChance, type Chance } from "./match/world.ts";
export { memoryStore } from "./open-database.ts";
export * from "./server.ts";
export type { Time } from "./common/time.ts";
