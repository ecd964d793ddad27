<script setup lang="ts">
import { t } from "@hvt/text/words/account";
import { useTask } from "../ui/task.ts";

const { act } = defineProps<{ title: string; note: string; action: string; act: () => Promise<unknown> }>();
const task = useTask();
</script>

<template>
  <li class="row">
    <p>
      <bdi class="clipped">{{ title }}</bdi><small class="muted">{{ note }}</small>
      <span v-if="task.error" class="error" role="alert">{{ task.error }}</span>
    </p>
    <button
      class="btn small"
      :aria-label="t('row', { action, title, note })"
      :aria-disabled="task.busy"
      @click="task.run(act)"
    >
      {{ action }}
    </button>
  </li>
</template>

<style scoped>
p {
  display: grid;
  flex: 1;
  min-width: 0;
}
bdi {
  font-weight: 700;
  text-align: left;
}
small {
  font-size: 13px;
}
</style>
