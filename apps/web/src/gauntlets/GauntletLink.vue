<script setup lang="ts">
import { t } from "@hvt/text/words/gauntlets";
import { computed } from "vue";
import { useLinks } from "../session/links.ts";
import CopyButton from "../ui/CopyButton.vue";
import LinkField from "../ui/LinkField.vue";
import NotifySwitch from "../ui/NotifySwitch.vue";
import { onlyHereText } from "../ui/only-here.ts";
import UnbrokenFlags from "../ui/UnbrokenFlags.ts";

const { id } = defineProps<{ id: string }>();
const { page, onlyHere } = useLinks();
const link = computed(() => page(`/g/${id}`));
</script>

<template>
  <p>{{ t("link.text") }}</p>
  <LinkField :link :label="t('link')" />
  <CopyButton class="go" :link>{{ t("link.copy") }}</CopyButton>
  <p v-if="onlyHere" class="muted"><UnbrokenFlags :text="onlyHereText()" /></p>
  <NotifySwitch when="run" />
</template>
