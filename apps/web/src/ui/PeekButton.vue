<script setup lang="ts">
import { t } from "@hvt/text/words/settings";
import AppIcon from "./AppIcon.vue";

const peeking = defineModel<boolean>({ required: true });
</script>

<template>
  <button type="button" class="btn small" @click="peeking = !peeking">
    <AppIcon :name="peeking ? 'eye-off' : 'eye'" />{{ peeking ? t("stream.mask") : t("stream.peek") }}
  </button>
</template>
