import { section } from "../translation/section.ts";

export const t = section("log");
