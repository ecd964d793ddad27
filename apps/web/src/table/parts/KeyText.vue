<script setup lang="ts">
import type { Part } from "@hvt/text";
import RichText from "../../ui/RichText.ts";

defineProps<{ parts: readonly Part[] }>();
</script>

<template>
  <RichText :parts>
    <template #kbd="{ text }"
      ><kbd translate="no">{{ text }}</kbd></template
    >
  </RichText>
</template>
