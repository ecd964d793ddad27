<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { t } from "@hvt/text/words/live";
import { computed, ref } from "vue";
import { tabStorage } from "../device/storage.ts";
import { broadcast, broadcastPath } from "../session/broadcast.ts";
import { useLinks } from "../session/links.ts";
import CopyButton from "../ui/CopyButton.vue";
import LinkField from "../ui/LinkField.vue";
import RichText from "../ui/RichText.ts";
import StreamMask from "../ui/StreamMask.vue";
import { useTask } from "../ui/task.ts";

const { id, token, view } = defineProps<{ id: string; token: string; view: MatchView }>();
const links = useLinks();
const task = useTask();

const KEY = `hvt.caster.made.${id}`;
const ticket = ref(tabStorage.get(KEY) as string | null);
const link = computed(
  () => view.caster === "offered" && ticket.value && links.page(broadcastPath(id, { ticket: ticket.value })),
);

function keep(made: string | null): void {
  ticket.value = made;
  tabStorage.set(KEY, made);
}

async function make(): Promise<void> {
  // If the answer is lost, the earlier link may be dead all the same.
  keep(null);
  keep(await broadcast.inviteCaster(id, token));
}
</script>

<template>
  <p>
    <RichText :parts="t.rich(view.series ? 'caster.sees.leg' : 'caster.sees.match')" />
    {{ t("caster.trust") }}
  </p>
  <p class="muted">{{ t("caster.once") }}</p>
  <template v-if="link">
    <StreamMask what="link"><LinkField :link :label="t('caster.link')" /></StreamMask>
    <CopyButton :link>{{ t("caster.copy") }}</CopyButton>
  </template>
  <p v-if="view.caster" role="status">
    {{ t(`caster.${view.caster}`) }}
  </p>
  <div class="row">
    <button class="btn" :aria-disabled="task.busy" @click="task.run(make)">
      {{ view.caster ? t("caster.replace") : t("caster.make") }}
    </button>
    <button
      v-if="view.caster"
      class="btn danger"
      :aria-disabled="task.busy"
      @click="task.run(() => broadcast.revokeCaster(id, token))"
    >
      {{ t("caster.revoke") }}
    </button>
  </div>
  <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
</template>

<style scoped>
.row .btn {
  flex: 1;
}
</style>
