<script setup lang="ts">
import type { GauntletAnswer } from "@hvt/protocol";
import { withFullStop } from "@hvt/text";
import { t } from "@hvt/text/words/gauntlets";
import { computed } from "vue";
import NameField from "../ui/NameField.vue";
import RichText from "../ui/RichText.ts";
import { useTask } from "../ui/task.ts";
import AnswerButton from "./AnswerButton.vue";
import GauntletLink from "./GauntletLink.vue";
import OwnResult from "./OwnResult.vue";
import { runGauntlet } from "./start.ts";
import { fateText } from "./wording.ts";

const { gauntlet } = defineProps<{ gauntlet: GauntletAnswer }>();
const task = useTask();
const isOpen = computed(() => gauntlet.now < gauntlet.closesAt);
const run = () => task.run(() => runGauntlet(gauntlet.id));
</script>

<template>
  <GauntletLink v-if="gauntlet.own && isOpen" :id="gauntlet.id" />
  <template v-if="gauntlet.yours?.result">
    <h2 class="heading">{{ t("hadRun") }}</h2>
    <p class="fate">{{ withFullStop(fateText(gauntlet.yours.result)) }}</p>
    <OwnResult :gauntlet :result="gauntlet.yours.result" />
    <slot name="share" :result="gauntlet.yours.result" />
    <RouterLink v-if="gauntlet.yours.id" class="btn small" :to="`/m/${gauntlet.yours.id}`">{{
      t("debrief")
    }}</RouterLink>
    <AnswerButton v-if="!gauntlet.own" :gauntlet />
  </template>
  <template v-else-if="gauntlet.yours">
    <p>{{ t(isOpen ? "underWay" : "underWayLate") }}</p>
    <button class="btn" :class="{ go: !gauntlet.own }" :aria-busy="task.busy" @click="run">{{ t("resume") }}</button>
  </template>
  <button v-else-if="gauntlet.own && isOpen" class="btn small" :aria-busy="task.busy" @click="run">
    {{ t("tryOwn") }}
  </button>
  <form v-else-if="isOpen || gauntlet.date" class="stack" @submit.prevent="run">
    <p v-if="isOpen">{{ t("pitch") }}</p>
    <p v-else>{{ t("dayOver") }}</p>
    <NameField />
    <button class="btn go" :aria-busy="task.busy">{{ gauntlet.date ? t("runMission") : t("runGauntlet") }}</button>
    <p class="muted">
      <RichText :parts="t.rich('learn')"
        ><template #link="{ text }"
          ><a href="/learn/operators" target="_blank">{{ text }}</a></template
        ></RichText
      >
    </p>
  </form>
  <template v-else>
    <h2 class="heading">{{ t("hasClosed") }}</h2>
    <p>{{ t("hasClosed.text") }}</p>
    <RouterLink class="btn" to="/gauntlets">{{ t("set") }}</RouterLink>
  </template>
  <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
  <RouterLink v-if="!isOpen" class="btn small teal" to="/daily">{{ t("today") }}</RouterLink>
</template>

<style scoped>
.fate {
  font-size: 17px;
}
</style>
