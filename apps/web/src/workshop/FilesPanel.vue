<script setup lang="ts">
import { DECK_LIMITS, deckDifferences, deckFrom, FIELD_CONDITIONS, slugOf, type DeckFile } from "@hvt/rules";
import { differencesSummary, LIST_NAMES } from "@hvt/text";
import { SHEET_KINDS, sheetName, writeSheet, type SheetKind } from "@hvt/text/sheets";
import { t } from "@hvt/text/words/workshop";
import { useEventListener } from "@vueuse/core";
import { computed, ref } from "vue";
import Printer from "~icons/lucide/printer";
import { downloadJson, downloadText } from "../device/download.ts";
import { NEW_DECK } from "../session/open-deck.ts";
import AppIcon from "../ui/AppIcon.vue";
import { messageOf, notify } from "../ui/notice.ts";
import { router } from "../ui/router.ts";
import { useBench } from "./bench.ts";
import TextField from "./forms/TextField.vue";
import { importFiles } from "./import-files.ts";

const { shown } = defineProps<{ shown: boolean }>();
const bench = useBench();

const stem = computed(() => slugOf(bench.file.name) || "deck");
const faults = ref<string[]>([]);

function replace(file: DeckFile): void {
  const differences = deckDifferences(deckFrom(file), deckFrom(bench.file));
  faults.value = [];
  bench.open(file);
  notify(() => t("files.replaced", { summary: differencesSummary(differences) }));
}

async function take(files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    const read = await importFiles(() => bench.file, files);
    if (read.ok) replace(read.value);
    else faults.value = read.faults;
  } catch (error) {
    faults.value = [messageOf(error)];
  }
  if (faults.value.length > 0 && !shown) await router.push("/workshop/files");
}

function choose({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return;
  void take([...(target.files ?? [])]);
  // The same file can then be chosen again, once it is mended.
  target.value = "";
}

// On any other page, a dropped file is opened as a record.
useEventListener(document, "drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
  void take([...event.dataTransfer.files]);
});

function exportSheet(kind: SheetKind): void {
  downloadText(writeSheet(bench.whole, kind), `${stem.value}-${sheetName(kind)}.csv`, "text/csv");
}
</script>

<template>
  <div v-if="shown" class="stack">
    <section class="panel stack" aria-labelledby="import">
      <h2 id="import" class="heading">{{ t("files.import") }}</h2>
      <label class="drop">
        <AppIcon name="upload" />
        <b>{{ t("files.choose") }}</b>
        <span class="muted">{{ t("files.kinds") }}</span>
        <input class="spoken" type="file" multiple accept=".json,.csv,.tsv,.txt" @change="choose" />
      </label>
      <div v-if="faults.length > 0" class="faults" role="alert">
        <b class="error">{{ t("files.failed") }}</b>
        <ul>
          <li v-for="(fault, index) in faults" :key="index">{{ fault }}</li>
        </ul>
      </div>
    </section>
    <section class="panel stack" aria-labelledby="export">
      <h2 id="export" class="heading">{{ t("files.export") }}</h2>
      <div class="row">
        <button class="btn small teal" @click="downloadJson(bench.file, stem)">
          <AppIcon name="download" />{{ t("files.json") }}
        </button>
        <RouterLink class="btn small" :to="bench.printPath"
          ><Printer aria-hidden="true" />{{ t("files.print") }}</RouterLink
        >
      </div>
      <p class="muted">{{ t("files.sheets") }}</p>
      <div class="row">
        <button v-for="kind in SHEET_KINDS" :key="kind" class="btn small" @click="exportSheet(kind)">
          <AppIcon name="download" />{{ kind === "difficulties" ? t("tab.difficulty") : LIST_NAMES[kind] }}
        </button>
      </div>
    </section>
    <section class="panel stack">
      <TextField
        :label="t('files.description')"
        :value="bench.file.text"
        :most="DECK_LIMITS.text"
        long
        @change="bench.change({ ...bench.whole, text: $event })"
      />
    </section>
    <section class="panel stack" aria-labelledby="afresh">
      <h2 id="afresh" class="heading">{{ t("afresh") }}</h2>
      <p class="muted">{{ t("afresh.text") }}</p>
      <div class="row">
        <button class="btn small" @click="replace(NEW_DECK)">{{ t("afresh.standard") }}</button>
        <button class="btn small" @click="replace(FIELD_CONDITIONS)">{{ t("afresh.conditions") }}</button>
      </div>
    </section>
  </div>
</template>

<style scoped>
section {
  padding: 14px 16px 18px;
}
.row {
  flex-wrap: wrap;
  gap: 12px 8px;
}
.drop {
  position: relative;
  display: grid;
  justify-items: center;
  gap: 6px;
  padding: 22px 16px;
  border: 2px dashed var(--control-line);
  border-radius: 12px;
  text-align: center;
  cursor: pointer;
}
.drop:hover,
.drop:has(:focus-visible) {
  border: 2px solid var(--crit);
}
.drop svg {
  font-size: 28px;
}
.drop b {
  font-size: 17px;
}
.faults li {
  margin-top: 6px;
  padding-left: 10px;
  border-left: 3px solid var(--hvt);
  overflow-wrap: anywhere;
}
</style>
