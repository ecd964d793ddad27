<script setup lang="ts">
import type { OwnGauntlet } from "@hvt/protocol";
import { deckFrom } from "@hvt/rules";
import { DIFFICULTY_NAMES, timeLeftText } from "@hvt/text";
import { t } from "@hvt/text/words/gauntlets";
import { ref, watch } from "vue";
import { plainName } from "../cards/card-text.ts";
import { useLoad } from "../session/load.ts";
import { knownMe } from "../session/player.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SideAvatar from "../ui/SideAvatar.vue";
import { gauntlets } from "./server.ts";

/** The cursor of each page that has been turned to. */
const cursors = ref<string[]>([]);
const page = useLoad(async () => ((await knownMe()) ? gauntlets.own(cursors.value.at(-1)) : null));
watch(() => cursors.value.length, page.again);

function noteOn({ closesAt, count }: OwnGauntlet, now: number): string {
  if (closesAt === null) return t("own.unset");
  return `${t("runs", { count })} · ${now < closesAt ? t("openFor", { time: timeLeftText(closesAt - now) }) : t("closed")}`;
}
</script>

<template>
  <section v-if="page.value?.gauntlets.length" class="stack" aria-labelledby="own-gauntlets">
    <h2 id="own-gauntlets" class="heading">{{ t("own") }}</h2>
    <ul class="stack">
      <li v-for="each in page.value.gauntlets" :key="each.id" class="panel row">
        <SideAvatar side="hvt" />
        <p>
          <b class="clipped">{{
            each.target ? plainName(each.targetName ?? deckFrom(null).targets.get(each.target).name) : t("own.noTarget")
          }}</b><span class="muted">{{ DIFFICULTY_NAMES[each.difficulty] }} · {{ noteOn(each, page.value.now) }}</span>
        </p>
        <RouterLink v-if="each.closesAt" class="btn small" :to="`/g/${each.id}`">{{ t("board") }}</RouterLink>
        <RouterLink v-else class="btn small" :to="`/g/${each.id}/set`">{{ t("own.finish") }}</RouterLink>
      </li>
    </ul>
    <nav v-if="cursors.length || page.value.next" class="row" :aria-label="t('own.pages')">
      <button v-if="cursors.length" class="btn small" @click="cursors.pop()">{{ t("own.newer") }}</button>
      <button
        v-if="page.value.next"
        class="btn small"
        @click="cursors.includes(page.value.next) || cursors.push(page.value.next)"
      >
        {{ t("own.older") }}
      </button>
    </nav>
  </section>
  <LoadTrouble v-else-if="page.trouble">{{ t("own.trouble") }}</LoadTrouble>
</template>

<style scoped>
li {
  gap: 10px;
  padding: 8px 12px 10px;
}
p {
  display: grid;
  flex: 1;
  min-width: 0;
  font-size: 13px;
}
p b {
  font: 700 21px var(--display);
}
</style>
