<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/settings";
import { computed, ref } from "vue";
import { preferences } from "../device/preferences.ts";
import LanguageChoice from "./LanguageChoice.vue";
import ModalDialog from "./ModalDialog.vue";
import NameField from "./NameField.vue";
import NotifySwitch from "./NotifySwitch.vue";
import SegmentedChoice from "./SegmentedChoice.vue";
import StreamSwitch from "./StreamSwitch.vue";

const SPEEDS = ["normal", "fast", "instant"] as const;
const speeds = computed(() => SPEEDS.map((speed) => [speed, t(`speed.${speed}`)] as const));
const hadTerms = ref(preferences.knownTerms.length > 0);
</script>

<template>
  <ModalDialog :title="common('settings')" :width="440">
    <SegmentedChoice v-model="preferences.speed" :label="t('speed')" :choices="speeds" />
    <div>
      <label class="check"><input v-model="preferences.sound" type="checkbox" />{{ t("sound") }}</label>
      <label class="check"><input v-model="preferences.hints" type="checkbox" />{{ t("hints") }}</label>
      <label class="check"><input v-model="preferences.oddsBar" type="checkbox" />{{ t("oddsBar") }}</label>
      <label class="check"><input v-model="preferences.autoVariables" type="checkbox" />{{ t("autoVariables") }}</label>
      <StreamSwitch />
      <NotifySwitch />
    </div>
    <NameField />
    <LanguageChoice />
    <button
      v-if="hadTerms"
      class="btn small"
      :aria-disabled="!preferences.knownTerms.length"
      @click="preferences.knownTerms = []"
    >
      {{ t("terms") }}
    </button>
  </ModalDialog>
</template>
