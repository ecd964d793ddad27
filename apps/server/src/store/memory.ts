import { memoryDialect } from "./sqlite.ts";
import { Store } from "./store.ts";

/** The real store with no disk under it, for measuring what the disk costs. */
export function memoryStore(): Promise<Store> {
  return Store.open(memoryDialect());
}
