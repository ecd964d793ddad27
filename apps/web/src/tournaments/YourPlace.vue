<script setup lang="ts">
import { pairingOf } from "@hvt/protocol";
import { shownName } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import NotifySwitch from "../ui/NotifySwitch.vue";
import RichText from "../ui/RichText.ts";
import CheckIn from "./CheckIn.vue";
import { useEvent } from "./context.ts";
import EntryEmblem from "./EntryEmblem.vue";
import { placeOf } from "./place.ts";
import TimeLeft from "./TimeLeft.vue";
import YourTable from "./YourTable.vue";

defineEmits<{ tried: [] }>();
const { event, you, isOrganiser, nameOf, localTime, open } = useEvent();

const pairing = computed(() => pairingOf(event.value, you.value?.player ?? null));
const isPlaying = computed(() => pairing.value?.result === "playing");
const place = computed(() => you.value && placeOf(event.value, you.value, nameOf));
</script>

<template>
  <section
    v-if="you || !(event.over || isOrganiser)"
    class="panel stack"
    :class="{ called: isPlaying, yours: you }"
    :aria-label="common('you')"
  >
    <YourTable v-if="you && pairing && isPlaying" :you :pairing />
    <template v-else-if="you && place">
      <div class="row who">
        <EntryEmblem :entry="you" />
        <div class="words">
          <p class="caption clipped">
            <bdi translate="no">{{ shownName(you.name) }}</bdi>{{ place.score && ` · ${place.score}` }}
          </p>
          <h2 class="heading" aria-live="polite">{{ place.headline }}</h2>
          <p v-if="place.isExpected && event.nextRoundAt">
            <RichText :parts="t.rich('you.startsIn')"
              ><template #time><TimeLeft :until="localTime(event.nextRoundAt)" /></template
            ></RichText>
          </p>
          <p v-else-if="place.outlook">{{ place.outlook }}</p>
        </div>
      </div>
      <div v-if="place.isExpected" class="row choices">
        <NotifySwitch when="table" />
        <button class="leave muted" @click="open({ kind: 'leave' })">{{ t("leave.open") }}</button>
      </div>
      <CheckIn v-else-if="you.status === 'left' && !event.over" @tried="$emit('tried')" />
    </template>
    <CheckIn v-else @tried="$emit('tried')" />
  </section>
</template>

<style scoped>
section {
  align-content: center;
  gap: 6px;
  padding: 14px 16px 16px;
}
.yours {
  border-color: #2c6b6c;
  background: #0f2a2d;
}
.called {
  border-color: var(--act);
}
@media (width >= 900px) {
  section:has(.choices) {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 24px;
  }
}
.who {
  --face: 60px;
  gap: 14px;
}
.words {
  display: grid;
  gap: 4px;
  min-width: 0;
  overflow-wrap: anywhere;
}
h2 {
  font-size: clamp(22px, 2.2vw, 28px);
}
.choices {
  flex-wrap: wrap;
  gap: 0 16px;
  margin-bottom: -10px;
}
.leave {
  min-height: 44px;
  margin-left: auto;
  text-decoration: underline;
}
</style>
