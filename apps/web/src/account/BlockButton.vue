<script setup lang="ts">
import { shownName } from "@hvt/text";
import { t } from "@hvt/text/words/account";
import { computed } from "vue";
import { blocked, loadBlocked, setBlocked } from "../session/blocks.ts";
import { useLoad } from "../session/load.ts";
import { me } from "../session/player.ts";
import AppIcon from "../ui/AppIcon.vue";
import RichText from "../ui/RichText.ts";
import { useTask } from "../ui/task.ts";

const { playerId } = defineProps<{ playerId: string; name: string }>();
const emit = defineEmits<{ blocked: [] }>();
const task = useTask();
const isBlocked = computed(() => blocked.value?.some(({ id }) => id === playerId) ?? false);
useLoad(loadBlocked);

async function toggle({ detail: clicks }: MouseEvent): Promise<void> {
  if (clicks > 1) return;
  await setBlocked(playerId, !isBlocked.value);
  if (isBlocked.value) emit("blocked");
}
</script>

<template>
  <div v-if="blocked && playerId !== me?.id" class="stack">
    <button class="btn small" :aria-busy="task.busy" @click="task.run(() => toggle($event))">
      <AppIcon name="ban" /><RichText :parts="t.rich(isBlocked ? 'block.off' : 'block.on', { name: shownName(name) })"
        ><template #who="{ text }"
          ><bdi class="clipped" translate="no">{{ text }}</bdi></template
        ></RichText
      >
    </button>
    <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
    <div role="status">
      <p v-if="isBlocked" class="muted">
        {{ t("block.done") }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.stack {
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
</style>
