<script setup lang="ts">
import { dossierOf } from "@hvt/text";
import { computed } from "vue";

const { kind, id } = defineProps<{ kind: "operator" | "target"; id: string }>();
const dossier = computed(() => dossierOf(kind, id));
</script>

<template>
  <section v-if="dossier" aria-label="Dossier">
    <h3 class="caption">Dossier</h3>
    <div class="sheet">
      <b>{{ dossier.background }}</b>
      <p>{{ dossier.story }}</p>
    </div>
  </section>
</template>

<style scoped>
section {
  --manila: #d8c79e;
  color: var(--ink);
}
h3 {
  width: fit-content;
  margin-bottom: -1px;
  padding: 4px 26px 2px 12px;
  border-radius: 7px 0 0;
  background: var(--manila);
  color: inherit;
  clip-path: polygon(0 0, calc(100% - 14px) 0, 100% 100%, 0 100%);
}
.sheet {
  padding: 10px 12px 12px;
  border-radius: 0 9px 9px;
  background: linear-gradient(var(--manila), var(--paper) 34px);
  line-height: 1.4;
}
b {
  display: block;
  margin-bottom: 6px;
  padding-bottom: 4px;
  border-bottom: 1px dashed var(--soft-ink);
}
</style>
