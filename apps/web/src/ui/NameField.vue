<script setup lang="ts">
import { cleanText, NAME_LENGTH } from "@hvt/protocol";
import { computed, ref, watch } from "vue";
import { preferences } from "../device/preferences.ts";

const typed = ref(preferences.name);
const isCut = computed(() => cleanText(typed.value, NAME_LENGTH + 2) !== cleanText(typed.value, NAME_LENGTH));
watch(typed, (text) => (preferences.name = cleanText(text, NAME_LENGTH)));
</script>

<template>
  <div>
    <label class="labelled">
      <span class="caption">Your name</span>
      <input v-model="typed" class="field" type="text" dir="auto" autocomplete="nickname" placeholder="Optional" />
    </label>
    <div aria-live="polite">
      <p v-if="isCut" class="muted">
        A name has at most {{ NAME_LENGTH }} characters, so you will be
        <b
          ><bdi translate="no">{{ preferences.name }}</bdi></b
        >.
      </p>
    </div>
  </div>
</template>

<style scoped>
p {
  margin-top: 6px;
}
</style>
