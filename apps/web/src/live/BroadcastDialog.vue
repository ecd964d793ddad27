<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { t } from "@hvt/text/words/live";
import { broadcastPath } from "../session/broadcast.ts";
import { useLinks } from "../session/links.ts";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import StreamSwitch from "../ui/StreamSwitch.vue";
import CasterLink from "./CasterLink.vue";

defineProps<{ id: string; token?: string; view: MatchView; over?: boolean }>();
const links = useLinks();
</script>

<template>
  <ModalDialog :title="t('broadcast')" :width="500">
    <StreamSwitch v-if="token" />
    <section v-if="view.spectators" class="stack">
      <h3 class="caption">{{ t("broadcast.audience") }}</h3>
      <p>{{ t("broadcast.about") }}</p>
      <div class="row">
        <a class="btn small" :href="broadcastPath(id)" target="_blank"
          ><AppIcon name="radio" />{{ t("broadcast.open") }}</a
        >
        <CopyButton class="small" :link="links.page(broadcastPath(id, { overlay: true }))">{{
          t("broadcast.copy")
        }}</CopyButton>
      </div>
    </section>
    <p v-else class="muted">{{ t("broadcast.closed") }}</p>
    <section v-if="token && view.spectators && view.record.mode === 'duel' && !over" class="stack">
      <h3 class="caption">{{ t("caster") }}</h3>
      <p v-if="view.rated" class="muted">{{ t("caster.rated") }}</p>
      <CasterLink v-else-if="view.viewer === 'hvt'" :id :token :view />
      <p v-else class="muted">{{ t("caster.onlyHvt") }}</p>
    </section>
  </ModalDialog>
</template>

<style scoped>
.row .btn {
  flex: 1;
}
</style>
