<script setup lang="ts">
import { t } from "@hvt/text/words/live";
import { useMatch } from "../session/use-match.ts";
import { isOfferedRematch, offerText } from "./news.ts";
import TableNotice from "./TableNotice.vue";

// A player who is looking back over a series stays at its last leg's table, and so hears of a rematch.
const { id, token } = defineProps<{ id: string; token: string }>();
const { view } = useMatch(id, token);
</script>

<template>
  <TableNotice v-if="view && isOfferedRematch(view)"
    >{{ offerText(view)
    }}<RouterLink class="btn small" :to="`/m/${id}`">{{ t("rematch.answer") }}</RouterLink></TableNotice
  >
</template>
