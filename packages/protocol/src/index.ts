export type * from "./answers.ts";
export * from "./code.ts";
export * from "./name.ts";
export * from "./requests.ts";
export * from "./state.ts";
export * from "./view.ts";
export * from "./chat.ts";
export * from "./limits.ts";
export * from "./pace.ts";
