<script setup lang="ts">
import type { TournamentSummary } from "@hvt/protocol";
import { dateText } from "@hvt/text";
import { t } from "@hvt/text/words/tournaments";
import AppIcon from "../ui/AppIcon.vue";
import { eventPath } from "./server.ts";
import { stageOf, SYSTEM_NAMES } from "./wording.ts";

defineProps<{ title: string; events: readonly (TournamentSummary & { organiser?: boolean })[] }>();
</script>

<template>
  <section class="stack" :aria-label="title">
    <h2 class="heading">{{ title }}</h2>
    <ul v-if="events.length > 0" class="stack">
      <li v-for="event in events" :key="event.id">
        <RouterLink class="panel row" :to="eventPath(event.id)">
          <p>
            <bdi class="clipped" translate="no">{{ event.name }}</bdi>
            <span class="muted"
              >{{ SYSTEM_NAMES[event.system] }} · {{ t("players", { count: event.players }) }} ·
              {{ event.organiser ? t("list.yours") : dateText(event.createdAt, { dateStyle: "medium" }) }}</span
            >
          </p>
          <span class="pill" :class="{ open: !event.over }">{{ stageOf(event) }}</span>
          <AppIcon name="chevron-right" />
        </RouterLink>
      </li>
    </ul>
    <slot v-else />
  </section>
</template>

<style scoped>
ul {
  gap: 8px;
}
a {
  padding: 10px 12px 12px 14px;
  color: inherit;
  text-decoration: none;
}
a:hover {
  border-color: var(--control-line);
}
p {
  display: grid;
  flex: 1;
  min-width: 0;
}
bdi {
  font: 700 22px var(--display);
}
.open {
  background: #0d4145;
  color: #dcfff9;
}
</style>
