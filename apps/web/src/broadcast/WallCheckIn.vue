<script setup lang="ts">
import { formatCode, type Tournament } from "@hvt/protocol";
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import { useLinks } from "../session/links.ts";
import { useLoad } from "../session/load.ts";
import { eventPath, tournaments } from "../tournaments/server.ts";
import { onlyHereText } from "../ui/only-here.ts";
import UnbrokenFlags from "../ui/UnbrokenFlags.ts";
import QrCode from "../ui/QrCode.vue";
import StreamMask from "../ui/StreamMask.vue";
import { useOverlay } from "./overlay.ts";
import StandBy from "./StandBy.vue";

const { event } = defineProps<{ event: Tournament }>();
const [{ page, onlyHere }, overlay] = [useLinks(), useOverlay()];
const role = useLoad(() => tournaments.role(event.id));

/** A private event's code is for the room, so only its organiser's wall has it, and no stream does. */
const code = computed(() => (overlay.value ? null : (event.code ?? (role.value?.organiser ? role.value.code : null))));
const players = computed(() => event.entries.filter(({ status }) => status === "in").length);
</script>

<template>
  <StandBy :title="event.name">
    {{ t("wall.checkedIn", { count: players }) }}
    <template #more>
      <StreamMask v-if="code" what="code">
        <div class="row invite">
          <QrCode :text="page(eventPath(event.id, code))" :label="t('wall.qr')" />
          <div class="stack">
            <p>{{ t("wall.scan") }}</p>
            <p class="code stencil" translate="no">{{ formatCode(code) }}</p>
            <p>{{ t("wall.where", { address: page("") }) }}</p>
          </div>
        </div>
        <small v-if="onlyHere" class="muted"><UnbrokenFlags :text="onlyHereText()" /></small>
      </StreamMask>
    </template>
  </StandBy>
</template>

<style scoped>
.invite {
  flex-wrap: wrap;
  justify-content: center;
  gap: 20px 48px;
}
.invite > svg {
  width: min(36vh, 70vw);
}
.invite > .stack {
  flex: 1 1 12em;
}
.code {
  font-size: 3em;
}
small {
  font-size: 16px;
}
</style>
