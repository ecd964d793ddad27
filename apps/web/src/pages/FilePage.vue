<script setup lang="ts">
import { MAX_RECORD_BYTES, readRecord } from "@hvt/rules";
import { refusalText } from "@hvt/text";
import { onUnmounted, ref, shallowRef, watch } from "vue";
import { useRouter } from "vue-router";
import { openedFile } from "../replay/opened-file.ts";
import ReplayTable from "../replay/ReplayTable.vue";
import { foldMatch, type FoldedMatch } from "../session/record.ts";
import SitePage from "../ui/SitePage.vue";

const router = useRouter();
const opened = shallowRef<{ match: FoldedMatch; name: string } | null>(null);
const fault = ref("");

async function read(file: File | null): Promise<void> {
  opened.value = null;
  fault.value = "";
  if (!file) return;
  // One byte past the limit shows that a file is too large, without reading the rest of it.
  const bytes = await file
    .slice(0, MAX_RECORD_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  const result = bytes && readRecord(new Uint8Array(bytes));
  if (!result?.ok) {
    fault.value = `${file.name}: ${result ? refusalText(result) : "The file cannot be read."}`;
    return;
  }
  await router.replace({ query: { step: 0 } });
  opened.value = { match: foldMatch(result.value), name: file.name.replace(/\.json$/i, "") };
}

watch(openedFile, read, { immediate: true });
onUnmounted(() => (openedFile.value = null));

function choose({ target }: Event): void {
  if (target instanceof HTMLInputElement) openedFile.value = target.files?.[0] ?? null;
}
</script>

<template>
  <ReplayTable v-if="opened" :match="opened.match" :file-name="opened.name">
    <template #menu><button class="btn" @click="openedFile = null">Open another file</button></template>
  </ReplayTable>
  <SitePage v-else title="Replay a file" :width="620">
    <div class="stack">
      <h1 class="page-title">Replay a file</h1>
      <label class="panel stack">
        <span>Choose a match record, or drop one on this page. It is read in your browser, and is not uploaded.</span>
        <input type="file" accept=".json,application/json" @change="choose" />
      </label>
      <p v-if="fault" class="error" role="alert">{{ fault }}</p>
    </div>
  </SitePage>
</template>

<style scoped>
label {
  gap: 20px;
  padding: 40px 24px;
  border: 2px dashed var(--control-line);
  font-size: 17px;
  cursor: pointer;
}
input {
  min-height: 44px;
}
input::file-selector-button {
  min-height: 44px;
  margin-right: 12px;
  padding-inline: 16px;
  border: 1px solid var(--control-line);
  border-radius: 9px;
  background: #263c44;
  color: var(--text);
  font: inherit;
}
.error {
  font-size: 17px;
  overflow-wrap: anywhere;
}
</style>
