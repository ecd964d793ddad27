<script setup lang="ts">
import { cleanText, NAME_LENGTH } from "@hvt/protocol";
import { ref, watch } from "vue";
import { preferences } from "../device/preferences.ts";

const typed = ref(preferences.name);
watch(typed, (text) => (preferences.name = cleanText(text, NAME_LENGTH)));
</script>

<template>
  <label class="labelled">
    <span class="caption">Your name</span>
    <input v-model="typed" class="field" type="text" dir="auto" autocomplete="nickname" placeholder="Optional" />
  </label>
</template>
