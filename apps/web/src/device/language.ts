import { bestLanguage, isLanguage, keepLanguageIn, loadSections } from "@hvt/text";
import { usePreferredLanguages } from "@vueuse/core";
import { computed, ref, watch, watchEffect } from "vue";
import { preferences } from "./preferences.ts";

const browsers = usePreferredLanguages();

/** The player's choice, or else the browser's. The page changes to it once its words have arrived. */
const wantedLanguage = computed(() =>
  isLanguage(preferences.language) ? preferences.language : bestLanguage(browsers.value),
);

const shown = ref(wantedLanguage.value);
keepLanguageIn(shown);

watchEffect(() => (document.documentElement.lang = shown.value));
watch(wantedLanguage, async (wanted) => {
  await loadSections(wanted);
  if (wanted === wantedLanguage.value) shown.value = wanted;
});

/** Resolves once all the code that is loaded has its words. */
export function wordsReady(): Promise<void> {
  return loadSections(shown.value);
}

/** Put this round every `import()` of code that words anything. The router and `lazyPart` already wait. */
export async function withWords<Module>(loading: Promise<Module>): Promise<Module> {
  const loaded = await loading;
  await wordsReady();
  return loaded;
}
