<script setup lang="ts">
import { TOURNAMENT, type System } from "@hvt/protocol";
import { PRESETS, type Difficulty, type Options } from "@hvt/rules";
import { t } from "@hvt/text/words/tournaments";
import { ref, shallowRef } from "vue";
import { useRouter } from "vue-router";
import { preferences } from "../device/preferences.ts";
import { tabStorage } from "../device/storage.ts";
import { useContestDeck } from "../home/contest-deck.ts";
import DeckChoice from "../home/DeckChoice.vue";
import JoinByCode from "../home/JoinByCode.vue";
import RuleOptions from "../home/RuleOptions.vue";
import SideAndDifficulty from "../home/SideAndDifficulty.vue";
import { attempt } from "../session/attempt.ts";
import { useLoad } from "../session/load.ts";
import { knownMe } from "../session/player.ts";
import type { Adjustable } from "../tournaments/adjustable.ts";
import AdjustableFields from "../tournaments/AdjustableFields.vue";
import EventList from "../tournaments/EventList.vue";
import { eventPath, tournaments } from "../tournaments/server.ts";
import SystemChoice from "../tournaments/SystemChoice.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import RichText from "../ui/RichText.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";
import { clockChoices } from "../ui/option-wording.ts";

const [router, task] = [useRouter(), useTask()];
const mine = useLoad(async () => ((await knownMe()) ? tournaments.mine() : []));
const listed = useLoad(() => tournaments.listed());

const settings = shallowRef<Adjustable>({ name: "", rounds: null, latecomers: "ask", auto: false, listed: false });
const system = ref<System>("swiss");
const difficulty = ref<Difficulty>("medium");
const options = shallowRef<Options>(PRESETS.versus);
const clock = ref<number | null>(TOURNAMENT.clockSeconds);
const deck = useContestDeck(difficulty, options);

async function create(): Promise<void> {
  const order = {
    ...settings.value,
    rounds: system.value === "swiss" ? settings.value.rounds : undefined,
    system: system.value,
    difficulty: difficulty.value,
    options: options.value,
    clock: clock.value,
    deck: await deck.publish(),
  };
  const { id } = await attempt(
    { storage: tabStorage, name: "event", order },
    () => null,
    (key) => tournaments.create({ ...order, key }),
  );
  await router.push(eventPath(id));
}
</script>

<template>
  <SitePage :title="t('list.title')" :width="1160">
    <h1 class="page-title">{{ t("list.title") }}</h1>
    <p class="muted lead">
      {{ t("list.lead", { fewest: TOURNAMENT.fewestPlayers, most: TOURNAMENT.mostPlayers }) }}
    </p>
    <div class="columns">
      <EventList v-if="mine.value?.length" class="mine" :title="t('list.mine')" :events="mine.value" />
      <form class="panel stack create" aria-labelledby="organise" @submit.prevent="task.run(create)">
        <h2 id="organise" class="heading">{{ t("form.title") }}</h2>
        <AdjustableFields v-model="settings" :system><SystemChoice v-model="system" /></AdjustableFields>
        <SegmentedChoice v-model="clock" :label="t('form.clock')" :choices="clockChoices()" />
        <details :open="deck.linked !== null">
          <summary>{{ t("form.more") }}</summary>
          <div class="stack">
            <SideAndDifficulty v-model:difficulty="difficulty" mode="duel" />
            <DeckChoice v-model="deck.conditions" :linked="deck.linked" />
            <RuleOptions v-model="options" mode="duel" :difficulty :clock series />
          </div>
        </details>
        <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
        <button class="btn go" :disabled="task.busy || !deck.isReady">{{ t("form.create") }}</button>
      </form>
      <div class="stack others">
        <section class="panel code"><JoinByCode /></section>
        <EventList :title="t('list.open')" :events="listed.value ?? []">
          <p v-if="listed.value" class="muted">{{ t("list.none") }}</p>
        </EventList>
        <LoadTrouble v-if="listed.trouble || mine.trouble">{{ t("list.trouble") }}</LoadTrouble>
        <p v-if="!preferences.handle" class="muted">
          <RichText :parts="t.rich('list.elsewhere')"
            ><template #link="{ text }"
              ><RouterLink to="/account?then=/events">{{ text }}</RouterLink></template
            ></RichText
          >
        </p>
      </div>
    </div>
  </SitePage>
</template>

<style scoped>
.lead {
  margin-block: 6px 20px;
  font-size: 17px;
}
.columns {
  display: grid;
  grid-template: auto 1fr / minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  column-gap: 24px;
}
.create {
  grid-area: 1 / 1 / 3;
  gap: 14px;
  padding: 16px 16px 20px;
}
.mine,
.create {
  margin-bottom: 20px;
}
.others {
  gap: 20px;
}
.code {
  padding: 12px 14px 16px;
}
summary {
  padding: 8px 0;
  font-weight: 700;
  cursor: pointer;
}
@media (width < 900px) {
  .columns {
    display: block;
  }
}
</style>
