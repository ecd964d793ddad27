<script setup lang="ts">
import { cleanText, NAME_LENGTH } from "@hvt/protocol";
import { t } from "@hvt/text/words/settings";
import { computed, ref, watch } from "vue";
import { preferences } from "../device/preferences.ts";
import RichText from "./RichText.ts";

defineProps<{ required?: boolean }>();

const typed = ref(preferences.name);
const isCut = computed(() => cleanText(typed.value, NAME_LENGTH + 2) !== cleanText(typed.value, NAME_LENGTH));
watch(typed, (text) => (preferences.name = cleanText(text, NAME_LENGTH)));
</script>

<template>
  <p v-if="preferences.handle" class="muted">
    <RichText :parts="t.rich('name.handle', { name: preferences.handle })"
      ><template #who="{ text }"
        ><b
          ><bdi translate="no">{{ text }}</bdi></b
        ></template
      ></RichText
    >
  </p>
  <div v-else>
    <label class="labelled">
      <span class="caption">{{ t("name") }}</span>
      <input
        v-model="typed"
        class="field"
        type="text"
        dir="auto"
        autocomplete="nickname"
        :required
        :placeholder="required ? undefined : t('name.optional')"
      />
    </label>
    <div aria-live="polite">
      <p v-if="isCut" class="muted">
        <RichText :parts="t.rich('name.cut', { most: NAME_LENGTH, name: preferences.name })"
          ><template #who="{ text }"
            ><b
              ><bdi translate="no">{{ text }}</bdi></b
            ></template
          ></RichText
        >
      </p>
    </div>
  </div>
</template>

<style scoped>
p {
  margin-top: 6px;
}
</style>
