<script setup lang="ts">
import { t } from "@hvt/text/words/account";
import { t as common } from "@hvt/text/words/common";
import { onMounted, useTemplateRef } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import { copyText } from "../ui/copy.ts";
import { notify } from "../ui/notice.ts";
import AccountSection from "./AccountSection.vue";

const { code } = defineProps<{ code: string }>();
defineEmits<{ saved: [] }>();
const shown = useTemplateRef<HTMLElement>("shown");
onMounted(() => shown.value?.focus());

async function copy(event: MouseEvent): Promise<void> {
  await copyText(code, event);
  notify(() => t("code.copied"));
}
</script>

<template>
  <AccountSection :title="t('code.yours')">
    <p>
      {{ t("code.text") }}
    </p>
    <code ref="shown" tabindex="-1" translate="no">{{ code }}</code>
    <button class="btn" @click="copy"><AppIcon name="copy" />{{ common("copy") }}</button>
    <button class="btn go" @click="$emit('saved')">{{ t("code.saved") }}</button>
  </AccountSection>
</template>

<style scoped>
code {
  padding: 14px 6px;
  border: 1px solid var(--control-line);
  border-radius: 9px;
  background: #0a1113;
  font: 700 24px var(--display);
  letter-spacing: 0.06em;
  text-align: center;
  user-select: all;
}
</style>
