<script setup lang="ts">
import { shownName } from "@hvt/text";
import { t } from "@hvt/text/words/daily";
import { useLoad } from "../session/load.ts";
import RichText from "../ui/RichText.ts";
import { gauntlets } from "./server.ts";
import { dayText } from "./wording.ts";

const { id } = defineProps<{ id: string }>();
// A run's record does not hold its builder's name, since they may change or delete it.
const label = useLoad(() => gauntlets.label(id));
</script>

<template>
  <template v-if="label.value?.date">{{ t("title") }} · {{ dayText(label.value.date) }}</template>
  <template v-else-if="label.value"
    ><RichText :parts="t.rich('builders', { builder: shownName(label.value.builder ?? '') })"
      ><template #who="{ text }"
        ><bdi translate="no">{{ text }}</bdi></template
      ></RichText
    ></template
  >
  <slot v-else />
</template>
