<script setup lang="ts">
import { t } from "@hvt/text/words/reference";
import RulesText from "../reference/RulesText.vue";
import SitePage from "../ui/SitePage.vue";
</script>

<template>
  <SitePage :title="t('rules')" :width="1000">
    <div class="stack">
      <h1 class="page-title">{{ t("rules.title") }}</h1>
      <RulesText />
    </div>
  </SitePage>
</template>
