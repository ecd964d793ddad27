<script setup lang="ts">
import { dateText } from "@hvt/text";
import { t } from "@hvt/text/words/home";
import { computed, ref } from "vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import MatchRow from "./MatchRow.vue";
import type { WaitingMatches } from "./waiting.ts";

const FIRST_SHOWN = 3;

const { waiting } = defineProps<{ waiting: WaitingMatches }>();
const { rows, unchecked, trouble, call } = waiting;
const showsAll = ref(false);
const most = computed(() => (showsAll.value ? Infinity : FIRST_SHOWN));
const count = computed(() => rows.value.length + unchecked.value.length);
const started = (at: number) => dateText(at, { dateStyle: "medium", timeStyle: "short" });
</script>

<template>
  <section class="stack" aria-labelledby="waiting">
    <div class="row">
      <h2 id="waiting" class="heading">{{ t("waiting") }}</h2>
      <button v-if="count > FIRST_SHOWN" class="all" :aria-expanded="showsAll" @click="showsAll = !showsAll">
        {{ showsAll ? t("waiting.fewer") : t("waiting.all", { count }) }}
      </button>
    </div>
    <span class="spoken" aria-live="polite">{{ call }}</span>
    <ul>
      <MatchRow v-for="{ fetched, seat } in rows.slice(0, most)" :key="fetched.held.id + seat" :fetched :seat />
      <li v-for="{ id, at } in unchecked.slice(0, most)" :key="id" class="panel row unchecked">
        {{ t("waiting.unchecked", { when: started(at) })
        }}<RouterLink class="btn small" :to="`/m/${id}`">{{ t("action.resume") }}</RouterLink>
      </li>
    </ul>
    <LoadTrouble v-if="trouble">{{ t("waiting.stale") }}</LoadTrouble>
  </section>
</template>

<style scoped>
section {
  gap: 8px;
  padding: 12px var(--side);
  border-bottom: 1px solid var(--panel-line);
  background: var(--table);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr));
  gap: 8px 12px;
}
.all {
  min-height: 44px;
  margin: -11px 0 -11px auto;
  color: var(--muted);
  text-decoration: underline;
  white-space: nowrap;
}
.unchecked {
  justify-content: space-between;
  padding: 8px 12px 10px;
}
</style>
