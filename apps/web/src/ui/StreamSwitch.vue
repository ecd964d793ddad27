<script setup lang="ts">
import { t } from "@hvt/text/words/settings";
import { preferences } from "../device/preferences.ts";
</script>

<template>
  <label class="check"><input v-model="preferences.streaming" type="checkbox" />{{ t("stream") }}</label>
</template>
