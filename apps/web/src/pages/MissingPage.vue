<script setup lang="ts">
import { t } from "@hvt/text/words/entry";
import DeadEnd from "../ui/DeadEnd.vue";
</script>

<template>
  <DeadEnd :title="t('missing')" :reason="t('missing.reason')" />
</template>
