<script setup lang="ts">
import { earliestFault, MAX_RECORD_BYTES, parseRecord, readRecord } from "@hvt/rules";
import { recordFaultText } from "@hvt/text";
import { t } from "@hvt/text/words/replay";
import { onUnmounted, provide, shallowRef, watch } from "vue";
import { useRouter } from "vue-router";
import { tabStorage } from "../device/storage.ts";
import FileCheck from "../replay/FileCheck.vue";
import { openedFile } from "../replay/opened-file.ts";
import { useComparison } from "../replay/original.ts";
import ReplayTable from "../replay/ReplayTable.vue";
import { foldMatch, type FoldedMatch } from "../session/record.ts";
import { COMPARISON } from "../table/result/comparison.ts";
import AppIcon from "../ui/AppIcon.vue";
import SitePage from "../ui/SitePage.vue";
import { usePageTitle } from "../ui/title.ts";

/** The open file is kept for this tab, so that a reload shows it again. */
const KEPT = "hvt.file";

interface Opened {
  readonly match: FoldedMatch;
  readonly name: string;
}

function keptFile(): Opened | null {
  const kept = tabStorage.get(KEPT) as { record?: unknown; name?: unknown } | null;
  const record = parseRecord(kept?.record);
  return record.ok ? { match: foldMatch(record.value), name: String(kept?.name) } : null;
}

const router = useRouter();
const opened = shallowRef(keptFile());
/** Worded when it is shown, so that it follows the language. */
const fault = shallowRef<(() => string) | null>(null);
const comparison = useComparison(() => opened.value?.match.record);
provide(COMPARISON, comparison);
usePageTitle(() => opened.value?.name ?? t("file.title"));

function close(): void {
  opened.value = null;
  fault.value = null;
  tabStorage.remove(KEPT);
}

async function read(file: File | null): Promise<void> {
  if (!file) return;
  close();
  // One byte past the limit shows that a file is too large, without reading the rest of it.
  const bytes = await file
    .slice(0, MAX_RECORD_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (file !== openedFile.value) return;
  const result = bytes && readRecord(new Uint8Array(bytes));
  if (!result?.ok) {
    fault.value = () =>
      t("file.fault", {
        name: file.name,
        fault: result ? recordFaultText(earliestFault(result), result.legalPart) : t("file.unreadable"),
      });
    return;
  }
  await router.replace({ query: { step: 0 } });
  const name = file.name.replace(/\.json$/i, "");
  tabStorage.set(KEPT, { record: result.value, name });
  opened.value = { match: foldMatch(result.value), name };
}

watch(openedFile, read, { immediate: true });
onUnmounted(() => {
  openedFile.value = null;
  close();
});

function choose({ target }: Event): void {
  if (target instanceof HTMLInputElement) openedFile.value = target.files?.[0] ?? null;
}
</script>

<template>
  <ReplayTable v-if="opened" :match="opened.match" :file-name="opened.name">
    <template #menu
      ><button class="btn" @click="close">{{ t("file.another") }}</button></template
    >
    <template #notice><FileCheck :record="opened.match.record" :comparison /></template>
  </ReplayTable>
  <SitePage v-else :title="t('file.title')" :width="620">
    <div class="stack">
      <h1 class="page-title">{{ t("file.title") }}</h1>
      <label class="panel stack">
        <span>{{ t("file.choose") }}</span>
        <!-- The browser's own button would be in the browser's language, and not the site's. -->
        <span class="btn"><AppIcon name="upload" />{{ t("file.button") }}</span>
        <input class="spoken" type="file" accept=".json,application/json" @change="choose" />
      </label>
      <p v-if="fault" class="error" role="alert">{{ fault() }}</p>
    </div>
  </SitePage>
</template>

<style scoped>
label {
  position: relative;
  gap: 20px;
  padding: 40px 24px;
  border: 2px dashed var(--control-line);
  font-size: 17px;
  cursor: pointer;
}
label:has(:focus-visible) {
  border: 2px solid var(--crit);
}
.error {
  font-size: 17px;
  overflow-wrap: anywhere;
}
</style>
