import * as builtIn from "#built-in";
import type { Language } from "../languages/list.ts";

export type Messages = Readonly<Record<string, string>>;

const loaded = new Map<string, Messages>(Object.entries(builtIn).map(([name, messages]) => [`en/${name}`, messages]));
const needed = new Set<string>();

export function needSection(name: string): void {
  needed.add(name);
}

export function messagesOf(language: Language, name: string): Messages | undefined {
  return loaded.get(`${language}/${name}`);
}

/** Loads, in one language, the sections of all the code that has been imported by the time that it is done. */
export async function loadSections(language: Language): Promise<void> {
  const missing = [...needed].filter((name) => !messagesOf(language, name));
  if (missing.length === 0) return;
  await Promise.all(
    missing.map(async (name) => {
      const section = (await import(`../languages/${language}/${name}.ts`)) as { default: Messages };
      loaded.set(`${language}/${name}`, section.default);
    }),
  );
  await loadSections(language);
}
