export { Account } from "./account.ts";
export { Api, ApiError } from "./api.ts";
export { Broadcast } from "./broadcast.ts";
export * from "./connection.ts";
export { Gauntlets } from "./gauntlets.ts";
export * from "./player.ts";
export * from "./seed.ts";
export * from "./tournaments.ts";
