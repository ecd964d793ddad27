export interface JsonStorage {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  remove(key: string): void;
  keys(prefix: string): string[];
}

/** JSON in browser storage. Where that is blocked or full, values last as long as the page. */
function jsonStorage(open: () => Storage): JsonStorage {
  const unsaved = new Map<string, unknown>();
  function attempt<Value>(work: (storage: Storage) => Value): Value | undefined {
    try {
      return work(open());
    } catch {
      return undefined;
    }
  }
  return {
    get: (key) => unsaved.get(key) ?? attempt((storage): unknown => JSON.parse(storage.getItem(key) ?? "null")) ?? null,
    set(key, value) {
      unsaved.set(key, value);
      attempt((storage) => {
        storage.setItem(key, JSON.stringify(value));
        unsaved.delete(key);
      });
    },
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(key));
    },
    keys: (prefix) =>
      [...new Set([...unsaved.keys(), ...(attempt(Object.keys) ?? [])])].filter((key) => key.startsWith(prefix)),
  };
}

export const browserStorage = jsonStorage(() => localStorage);
export const tabStorage = jsonStorage(() => sessionStorage);
