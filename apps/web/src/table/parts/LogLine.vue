<script setup lang="ts">
import type { Line } from "@hvt/text";
import DieFace from "../../art/DieFace.vue";
import AppIcon from "../../ui/AppIcon.vue";
import RichText from "../../ui/RichText.ts";

defineProps<{ line: Line }>();
const ICONS = { hvt: "target", operators: "team", mission: "flag" } as const;
</script>

<template>
  <p class="line" :class="line.by">
    <DieFace v-if="line.die" :die="line.die" />
    <AppIcon v-else :name="ICONS[line.by]" />
    <span>
      <RichText :parts="line.words">
        <template #spoken />
        <template #outcome="{ text }"
          ><b :class="line.result?.outcome">{{ text }}</b></template
        >
      </RichText>
    </span>
  </p>
</template>

<style scoped>
.line {
  position: relative;
  display: flex;
  align-items: center;
  gap: 9px;
  color: var(--muted);
  font-size: 13px;
  line-height: 16px;
  overflow-wrap: anywhere;
}
svg {
  font-size: 19px;
}
.hvt svg {
  --die: var(--lit);
  --pip: #fff;
  color: var(--hvt);
}
.operators svg {
  color: var(--operators);
}
:deep(b) {
  color: var(--text);
}
.clear,
.heal,
.recover,
.hit {
  color: var(--clear);
}
.crit {
  color: var(--crit);
}
.wound {
  color: var(--wound);
}
.kia {
  color: var(--hvt);
}
</style>
