<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/replay";
import { computed } from "vue";
import { useLinks } from "../session/links.ts";
import { openLeg, seriesPath, useSeries } from "../session/series.ts";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import { downloadJson } from "../device/download.ts";
import type { LookBack } from "./look-back.ts";

const { lookBack, link } = defineProps<{ lookBack: LookBack; link?: string | null; fileName: string }>();
const series = useSeries();
const links = series.value && useLinks();

const shared = computed(() => (link && series.value ? links?.page(seriesPath(series.value.id)) : link));

function replay(): void {
  if (series.value?.leg === 2) openLeg(series.value, 1);
  else lookBack.seek(lookBack.first);
}
</script>

<template>
  <div class="buttons">
    <button class="btn small" @click="replay"><AppIcon name="play" solid />{{ common("replay") }}</button>
    <CopyButton v-if="shared" class="small" :link="shared">{{ t("copyLink") }}</CopyButton>
    <template v-if="series?.legs.length === 2">
      <button
        v-for="({ record }, index) in series.legs"
        :key="index"
        class="btn small"
        :aria-label="t('downloadLeg', { leg: index + 1 })"
        @click="downloadJson(record, `hvt-${series.id.slice(0, 8)}-leg-${index + 1}`)"
      >
        <AppIcon name="download" />{{ t("bar.leg", { leg: index + 1 }) }}
      </button>
    </template>
    <button v-else class="btn small" @click="downloadJson(lookBack.record, fileName)">
      <AppIcon name="download" />{{ t("download") }}
    </button>
    <RouterLink class="btn small" to="/"><AppIcon name="house" />{{ common("home") }}</RouterLink>
  </div>
</template>

<style scoped>
.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 8px;
}
.buttons > * {
  flex: 1 1 40%;
  white-space: nowrap;
}
</style>
