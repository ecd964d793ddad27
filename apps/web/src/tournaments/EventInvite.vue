<script setup lang="ts">
import { formatCode } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import { useShare } from "@vueuse/core";
import { computed } from "vue";
import { useLinks } from "../session/links.ts";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import LinkField from "../ui/LinkField.vue";
import { onlyHereText } from "../ui/only-here.ts";
import UnbrokenFlags from "../ui/UnbrokenFlags.ts";
import QrCode from "../ui/QrCode.vue";
import RichText from "../ui/RichText.ts";
import StreamMask from "../ui/StreamMask.vue";
import { useEvent } from "./context.ts";
import { eventPath } from "./server.ts";

const { event, code } = useEvent();
const { page, onlyHere } = useLinks();
const { share, isSupported: canShare } = useShare();

const openCode = computed(() => (event.value.over ? null : code.value));
const watchLink = computed(() => page(eventPath(event.value.id)));
const link = computed(() => page(eventPath(event.value.id, openCode.value)));

function shareLink(): void {
  // Closing the share sheet rejects, and is no fault.
  share({ title: event.value.name, url: link.value }).catch(() => undefined);
}
</script>

<template>
  <div class="stack">
    <StreamMask v-if="openCode" what="code">
      <div class="ticket">
        <QrCode :text="link" :label="t('invite.qr')" />
        <div class="stack">
          <RichText :parts="t.rich('invite.scan', { joinCode: formatCode(openCode) })">
            <template #above="{ text }"
              ><p class="caption">{{ text }}</p></template
            >
            <template #code="{ text }"
              ><p class="code stencil" translate="no" data-testid="code">{{ text }}</p></template
            >
            <template #below="{ text }"
              ><p class="muted">{{ text }}</p></template
            >
          </RichText>
          <LinkField :link :label="t('invite.link')" />
        </div>
      </div>
    </StreamMask>
    <div v-else class="ticket">
      <QrCode :text="link" :label="t('invite.pageQr')" />
      <div class="stack">
        <p>{{ t("invite.watchNote") }}</p>
        <LinkField :link :label="t('invite.watchLink')" />
      </div>
    </div>
    <div class="row buttons">
      <CopyButton class="small teal" :link>{{ openCode ? t("invite.copy") : t("invite.copyLink") }}</CopyButton>
      <button v-if="canShare" class="btn small" @click="shareLink">
        <AppIcon name="share-2" />{{ t("invite.share") }}
      </button>
      <CopyButton v-if="openCode && !event.listed" class="small" :link="watchLink">{{
        t("invite.copyWatchLink")
      }}</CopyButton>
    </div>
    <p v-if="onlyHere" class="muted"><UnbrokenFlags :text="onlyHereText()" /></p>
  </div>
</template>

<style scoped>
.ticket {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 16px 20px;
}
.ticket > svg {
  width: 212px;
}
.ticket > .stack {
  flex: 1 1 250px;
  gap: 8px;
}
.code {
  font-size: 56px;
  white-space: nowrap;
}
.buttons {
  flex-wrap: wrap;
  gap: 10px 8px;
}
.buttons > * {
  flex: auto;
}
@media (width < 900px) {
  .ticket {
    text-align: center;
  }
}
</style>
