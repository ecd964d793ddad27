export { Api, ApiError } from "./api.ts";
export * from "./connection.ts";
export * from "./player.ts";
export * from "./seed.ts";
