<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { t } from "@hvt/text/words/live";
import { computed } from "vue";
import TimeLeft from "../tournaments/TimeLeft.vue";
import AppIcon from "../ui/AppIcon.vue";
import RichText from "../ui/RichText.ts";
import { namesOf, othersOf } from "./news.ts";
import TableNotice from "./TableNotice.vue";

const { view } = defineProps<{
  view: MatchView;
  /** By `Date.now()`. */
  deadline: number;
}>();
const missing = computed(() => othersOf(view).filter(({ connected }) => !connected));
</script>

<template>
  <TableNotice v-if="missing.length > 0">
    <AppIcon name="hourglass" />
    <p>
      <RichText :parts="t.rich('absent.noShow', { names: namesOf(missing), count: missing.length })"
        ><template #time><TimeLeft :until="deadline" aria-live="off" /></template
      ></RichText>
    </p>
  </TableNotice>
</template>
