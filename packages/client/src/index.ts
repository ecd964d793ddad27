export { Api, ApiError } from "./api.ts";
export * from "./connection.ts";
