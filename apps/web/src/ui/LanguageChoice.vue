<script setup lang="ts">
import { LANGUAGES } from "@hvt/text";
import { t } from "@hvt/text/words/settings";
import { t as ui } from "@hvt/text/words/ui";
import { useId } from "vue";
import { preferences } from "../device/preferences.ts";

defineProps<{ hideLabel?: boolean }>();
const group = useId();
</script>

<template>
  <fieldset>
    <legend :class="hideLabel ? 'spoken' : 'caption'">{{ ui("page.language") }}</legend>
    <div class="languages">
      <label class="check browser">
        <input v-model="preferences.language" type="radio" :name="group" value="" />{{ t("language.browser") }}
      </label>
      <label v-for="({ name }, code) in LANGUAGES" :key="code" class="check" :lang="code" translate="no">
        <input v-model="preferences.language" type="radio" :name="group" :value="code" />{{ name }}
      </label>
    </div>
    <p class="muted">{{ t("language.note") }}</p>
  </fieldset>
</template>

<style scoped>
.languages {
  display: grid;
  grid-template-columns: 1fr 1fr;
}
.browser {
  grid-column: 1 / -1;
}
</style>
