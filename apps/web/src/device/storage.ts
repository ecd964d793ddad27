import { shallowReactive } from "vue";

export interface JsonStorage {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  remove(key: string): void;
  keys(prefix: string): string[];
  /** False for a value that the browser refused to store. */
  isSaved(key: string): boolean;
}

type Area = "localStorage" | "sessionStorage";
type Unsaved = Partial<Record<Area, [key: string, json: string][]>>;

const historyEntry = () => history.state as { unsaved?: Unsaved } | null;

/** What the browser refused to store, because its storage is blocked or full. */
const unsaved = {
  localStorage: shallowReactive(new Map(historyEntry()?.unsaved?.localStorage)),
  sessionStorage: shallowReactive(new Map(historyEntry()?.unsaved?.sessionStorage)),
};

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The tab's history outlives a refresh even where storage is refused. Each new entry in it starts empty, and needs this again. */
export function keepUnsavedInHistory(): void {
  const kept: Unsaved = { localStorage: [...unsaved.localStorage], sessionStorage: [...unsaved.sessionStorage] };
  if (unsaved.localStorage.size + unsaved.sessionStorage.size === 0 && !historyEntry()?.unsaved) return;
  attempt(() => history.replaceState({ ...historyEntry(), unsaved: kept }, ""));
}

/** JSON in browser storage. Where that is blocked or full, values last as long as the tab. */
function jsonStorage(area: Area): JsonStorage {
  const refused = unsaved[area];
  return {
    get: (key) => attempt((): unknown => JSON.parse(refused.get(key) ?? window[area].getItem(key) ?? "null")) ?? null,
    set(key, value) {
      const json = JSON.stringify(value);
      try {
        window[area].setItem(key, json);
        refused.delete(key);
      } catch {
        refused.set(key, json);
      }
      keepUnsavedInHistory();
    },
    remove(key) {
      refused.delete(key);
      attempt(() => window[area].removeItem(key));
      keepUnsavedInHistory();
    },
    keys: (prefix) =>
      [...new Set([...refused.keys(), ...(attempt(() => Object.keys(window[area])) ?? [])])].filter((key) =>
        key.startsWith(prefix),
      ),
    isSaved: (key) => !refused.has(key),
  };
}

export const browserStorage = jsonStorage("localStorage");
export const tabStorage = jsonStorage("sessionStorage");
