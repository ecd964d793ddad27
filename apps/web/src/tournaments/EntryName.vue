<script setup lang="ts">
import type { Entry } from "@hvt/protocol";
import { shownName } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/tournaments";
import Bot from "~icons/lucide/bot";
import AppIcon from "../ui/AppIcon.vue";
import { useEvent } from "./context.ts";

defineProps<{ entry: Entry }>();
const { you } = useEvent();
</script>

<template>
  <span class="name">
    <bdi class="clipped" translate="no">{{ shownName(entry.name) }}</bdi>
    <Bot v-if="entry.bot" class="muted" role="img" :aria-label="t('entry.bot')" />
    <span
      v-else-if="entry.handle"
      class="registered"
      role="img"
      :aria-label="t('entry.registered')"
      :title="t('entry.registered')"
      ><AppIcon name="shield-check"
    /></span>
    <small v-if="entry.player === you?.player">{{ common("you") }}</small>
  </span>
</template>

<style scoped>
.name {
  display: inline-flex;
  align-items: center;
  gap: 5px;
  min-width: 0;
  max-width: 100%;
}
.registered {
  color: var(--operators);
  font-size: 0.85em;
}
small {
  padding: 1px 6px;
  border-radius: 5px;
  background: var(--operators);
  color: var(--ink);
  font: 700 12px/1.2 var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
@media (width < 400px) {
  /* The marks drop to a second line, so that the name is not cut for them. */
  .name {
    flex-wrap: wrap;
    row-gap: 0;
  }
}
</style>
