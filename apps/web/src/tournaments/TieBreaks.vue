<script setup lang="ts">
import { t } from "@hvt/text/words/tournaments";
import RichText from "../ui/RichText.ts";
import { useEvent } from "./context.ts";

const { event } = useEvent();
</script>

<template>
  <div class="stack">
    <p>{{ t("ties.lead") }}</p>
    <ol>
      <li v-if="event.system === 'knockout'"><RichText :parts="t.rich('ties.bracket')" /></li>
      <li>
        <RichText :parts="t.rich('ties.opponents')" />
      </li>
      <li><RichText :parts="t.rich('ties.accuracy')" /></li>
    </ol>
    <p v-if="event.system === 'knockout'">{{ t("ties.drawn") }}</p>
  </div>
</template>

<style scoped>
.stack,
ol {
  display: grid;
  gap: 6px;
}
ol {
  padding-left: 22px;
  list-style: decimal;
}
li::marker {
  color: var(--brass);
  font-weight: 700;
}
</style>
