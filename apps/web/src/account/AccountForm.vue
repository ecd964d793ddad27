<script setup lang="ts">
import { t } from "@hvt/text/words/account";
import { useTask } from "../ui/task.ts";

const { send } = defineProps<{ action: string; main?: boolean; send: () => Promise<unknown> }>();
const task = useTask();
</script>

<template>
  <form class="stack" method="post" @submit.prevent="task.run(send)">
    <slot />
    <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
    <button class="btn" :class="{ go: main }" :aria-disabled="task.busy">
      {{ task.busy ? t("busy") : action }}
    </button>
  </form>
</template>

<style scoped>
form {
  gap: 14px;
}
</style>
