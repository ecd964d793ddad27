<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/entry";
import { t as home } from "@hvt/text/words/home";
import { ref } from "vue";
import FinishedList from "../home/FinishedList.vue";
import LiveList from "../home/LiveList.vue";
import SitePage from "../ui/SitePage.vue";

/** Where each page after the first begins. */
const pages = ref<string[]>([]);
</script>

<template>
  <SitePage :title="common('watch')" :width="1352">
    <div class="stack">
      <h1 class="page-title">{{ home("live") }}</h1>
      <LiveList v-slot="{ next }" :before="pages.at(-1)">
        <nav v-if="next || pages.length" class="row" :aria-label="t('watch.more')">
          <button class="btn small" :disabled="!pages.length" @click="pages.pop()">{{ t("watch.newer") }}</button>
          {{ t("watch.page", { page: pages.length + 1 }) }}
          <button class="btn small" :disabled="!next || pages.includes(next)" @click="next && pages.push(next)">
            {{ t("watch.older") }}
          </button>
        </nav>
      </LiveList>
      <FinishedList />
    </div>
  </SitePage>
</template>

<style scoped>
nav {
  justify-content: center;
  gap: 16px;
}
</style>
