<script setup lang="ts">
import { t } from "@hvt/text/words/workshop";
import { computed, ref } from "vue";
import { emblem, emblemNames } from "../../art/emblems.ts";
import AppIcon from "../../ui/AppIcon.vue";
import ModalDialog from "../../ui/ModalDialog.vue";

const chosen = defineModel<string | undefined>({ required: true });
const isOpen = ref(false);
const search = ref("");

const spoken = (name: string) => name.replaceAll("-", " ");
const found = computed(() => emblemNames().filter((name) => spoken(name).includes(search.value.trim().toLowerCase())));

function choose(name: string | undefined): void {
  chosen.value = name;
  isOpen.value = false;
}
</script>

<template>
  <button class="btn small" @click="isOpen = true"><AppIcon name="wand-sparkles" />{{ t("emblem") }}</button>
  <ModalDialog v-if="isOpen" :title="t('emblem.choose')" :width="700" @close="isOpen = false">
    <div class="row">
      <input
        v-model="search"
        class="field"
        type="search"
        :aria-label="t('emblem.searchAll')"
        :placeholder="t('emblem.search')"
      />
      <button class="btn small" :disabled="!chosen" @click="choose(undefined)">{{ t("emblem.own") }}</button>
    </div>
    <div class="emblems">
      <button
        v-for="name in found"
        :key="name"
        :aria-label="spoken(name)"
        :title="spoken(name)"
        :aria-pressed="name === chosen"
        @click="choose(name)"
      >
        <component :is="emblem(name)" aria-hidden="true" />
      </button>
    </div>
    <p v-if="found.length === 0" class="muted" role="status">{{ t("emblem.none") }}</p>
  </ModalDialog>
</template>

<style scoped>
.row .btn {
  flex: none;
}
.emblems {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
  gap: 6px;
}
.emblems button {
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  border-radius: 7px;
  background: var(--raised);
  font-size: 30px;
}
.emblems button:is(:hover, [aria-pressed="true"]) {
  background: var(--text);
  color: var(--ink);
}
</style>
