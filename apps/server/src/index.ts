export { fairChance, type Chance } from "./match/chance.ts";
export * from "./server.ts";
