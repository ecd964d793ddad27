<script setup lang="ts">
import { TOURNAMENT } from "@hvt/protocol";
import { sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/tournaments";
import RichText from "../ui/RichText.ts";
import RulesInForce from "../ui/RulesInForce.vue";
import { useEvent } from "./context.ts";
import TieBreaks from "./TieBreaks.vue";
import { SYSTEM_NAMES, SYSTEM_RULES } from "./wording.ts";

const { event } = useEvent();
</script>

<template>
  <p>
    <RichText :parts="t.rich('rules.system', { system: SYSTEM_NAMES[event.system] })" />
    {{ sentencesText([SYSTEM_RULES[event.system], t("rules.noShow", { minutes: TOURNAMENT.noShowSeconds / 60 })]) }}
  </p>
  <RulesInForce
    :settings="{ mode: 'duel', difficulty: event.difficulty, options: event.options }"
    :clock="event.clock"
    :aids="false"
    series
  />
  <p v-if="event.deck" class="muted">
    <RichText :parts="t.rich('rules.deck')"
      ><template #link="{ text }"
        ><RouterLink :to="`/d/${event.deck}`" target="_blank">{{ text }}</RouterLink></template
      ></RichText
    >
  </p>
  <TieBreaks />
</template>
