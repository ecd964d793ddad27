<script setup lang="ts">
import type { Tournament, TournamentRole } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import { computed, ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { attend } from "../session/attending.ts";
import DeckNote from "../ui/DeckNote.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import { usePhone } from "../ui/phone.ts";
import RichText from "../ui/RichText.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import CheckedIn from "./CheckedIn.vue";
import { provideEvent } from "./context.ts";
import EventHero from "./EventHero.vue";
import EventInvite from "./EventInvite.vue";
import EventPodium from "./EventPodium.vue";
import EventRules from "./EventRules.vue";
import EventSheets from "./EventSheets.vue";
import type { Feed } from "./feed.ts";
import KnockoutBracket from "./KnockoutBracket.vue";
import OrganiserDesk from "./OrganiserDesk.vue";
import RoundTables from "./RoundTables.vue";
import StandingsTable from "./StandingsTable.vue";
import { endedUnplayedText } from "./wording.ts";
import YourPlace from "./YourPlace.vue";

/** With more players than this, a name is hard to find by eye. */
const SEARCH_FROM = 16;

const { feed, event, role } = defineProps<{ feed: Feed; event: Tournament; role: TournamentRole }>();
defineEmits<{ tried: [] }>();
const { you, code, sheet } = provideEvent(
  feed,
  () => event,
  () => role,
);
const [route, router, isPhone] = [useRoute(), useRouter(), usePhone()];

const search = ref("");
const tabs = computed(() => [
  ["standings", t("standings.title")] as const,
  ["tables", t("tables.title")] as const,
  ...(event.system === "knockout" ? [["bracket", t("bracket.title")] as const] : []),
]);
const tab = ref<"standings" | "tables" | "bracket">(role.organiser && !event.over ? "tables" : "standings");
const shows = (part: typeof tab.value) => !isPhone.value || tab.value === part;

watch(
  () => !!you.value && !event.over,
  (isEntered) => {
    if (!isEntered) return;
    attend(event.id);
    // From here on, an address that is copied or streamed only lets people watch.
    if (route.query.code) void router.replace({ query: {} });
  },
  { immediate: true },
);
</script>

<template>
  <EventHero />
  <div class="stack hall">
    <LoadTrouble v-if="feed.status === 'offline'">{{ t("hall.stale") }}</LoadTrouble>
    <p v-if="event.over && route.query.code && !you" role="status">{{ t("hall.over") }}</p>
    <EventPodium v-if="event.over" />
    <DeckNote v-if="!you && !role.organiser" brief />
    <YourPlace @tried="$emit('tried')" />
    <OrganiserDesk v-if="role.organiser && !event.over" />
    <SegmentedChoice
      v-if="isPhone && event.rounds.length > 0"
      v-model="tab"
      :label="t('hall.show')"
      hide-label
      :choices="tabs"
    />
    <KnockoutBracket v-if="event.system === 'knockout' && event.rounds.length > 0 && shows('bracket')" />
    <input
      v-if="event.entries.length > SEARCH_FROM && !(isPhone && tab === 'bracket')"
      v-model="search"
      class="field"
      type="search"
      :placeholder="t('hall.find')"
      :aria-label="t('hall.find')"
    />
    <div v-if="event.rounds.length > 0" class="columns">
      <StandingsTable v-if="shows('standings')" :search />
      <RoundTables v-if="shows('tables')" :search />
    </div>
    <p v-else-if="event.over" class="muted">{{ endedUnplayedText() }}</p>
    <div v-else class="columns">
      <CheckedIn :search />
      <section v-if="code" class="panel aside" :class="{ first: role.organiser }" :aria-label="t('invite.title')">
        <EventInvite />
      </section>
      <section v-else class="panel stack aside" aria-labelledby="how">
        <h2 id="how" class="heading">{{ t("sheet.rules") }}</h2>
        <EventRules />
        <p class="muted">
          <RichText :parts="t.rich('hall.learn')"
            ><template #link="{ text }"
              ><a href="/learn/operators" target="_blank">{{ text }}</a></template
            ></RichText
          >
        </p>
      </section>
    </div>
  </div>
  <EventSheets v-if="sheet" :key="sheet.kind" :sheet />
</template>

<style scoped>
.hall {
  gap: 16px;
  padding: 0 var(--side) 24px;
}
.columns {
  display: grid;
  align-items: start;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 16px;
}
.aside {
  padding: 16px 16px 20px;
}
@media (width < 1100px) {
  .hall,
  .columns {
    grid-auto-flow: row;
    gap: 12px;
  }
  .first {
    order: -1;
  }
}
</style>
