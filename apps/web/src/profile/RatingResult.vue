<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { isCalledOff } from "@hvt/rules";
import { isProvisional, POOLED_SERIES, SETTLING_SERIES } from "@hvt/solver/rating";
import { sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/rating";
import { computed } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import RichText from "../ui/RichText.ts";
import { percent } from "../ui/wording.ts";
import { lapsePath } from "./lapse-path.ts";
import SideAccuracy from "./SideAccuracy.vue";
import type { LiveRatings } from "./table-ratings.ts";
import { costText, kindName, signed } from "./wording.ts";

const SHOWN_LAPSES = 3;

const { view, seat, ratings } = defineProps<{ view: MatchView; series: string; seat: number; ratings: LiveRatings }>();

const answer = computed(() => (ratings.value?.wasOver ? ratings.value : null));
const change = computed(() => answer.value?.seats[seat]?.change);
const moved = computed(() => {
  const { before, after } = change.value ?? {};
  return before && after ? after - before : null;
});

function poolText({ pooled, displaced }: NonNullable<typeof change.value>): string {
  if (isProvisional(pooled)) return t("result.provisional", { number: pooled, settling: SETTLING_SERIES });
  return displaced === null
    ? t("result.pooled", { count: pooled })
    : t("result.displaced", { count: POOLED_SERIES, accuracy: percent(displaced) });
}

/** Why there is no change to show. */
const excuse = computed(() => {
  if (isCalledOff(view.record)) return t("excuse.calledOff");
  if (!view.seats[seat]?.rated) return t("excuse.noPlayer");
  if (ratings.refusal) return ratings.refusal;
  if (!answer.value || answer.value.work === "waiting") return null;
  return answer.value.work === "failed" ? t("excuse.failed") : t("excuse.forfeit");
});
</script>

<template>
  <section class="panel" :class="{ counted: change }" :aria-label="t('result.title')">
    <div class="stack figure">
      <h2 class="heading">{{ t("result.title") }}</h2>
      <div role="status">
        <p v-if="change?.after" class="row change">
          <RichText v-if="change.before" :parts="t.rich('result.change', { old: change.before, now: change.after })">
            <template #before="{ text }"
              ><span class="muted">{{ text }}</span></template
            >
            <template #becomes="{ text }"
              ><AppIcon name="chevron-right" /><span class="spoken">{{ text }}</span></template
            >
            <template #after="{ text }"
              ><b>{{ text }}</b></template
            >
          </RichText>
          <b v-else>{{ change.after }}</b>
          <span v-if="moved !== null" class="pill" :class="{ up: moved > 0, down: moved < 0 }">{{
            signed(moved)
          }}</span>
          <span v-else class="pill">{{ t("result.first") }}</span>
        </p>
        <p v-else-if="change">{{ t("result.noStake") }}</p>
        <p v-else-if="excuse">{{ excuse }}</p>
        <p v-else-if="!ratings.trouble" class="row muted"><AppIcon name="hourglass" />{{ t("result.working") }}</p>
      </div>
      <LoadTrouble v-if="ratings.trouble && !change && !excuse">{{ t("result.trouble") }}</LoadTrouble>
      <p v-if="change" class="muted">
        {{ sentencesText([poolText(change), t("result.noDice")]) }}
      </p>
      <p class="row links">
        <RouterLink to="/profile">{{ t("result.profile") }}</RouterLink><RouterLink to="/leaderboard#about">{{
          t("result.how")
        }}</RouterLink>
      </p>
    </div>
    <template v-if="change">
      <div class="stack">
        <h3 class="caption">
          {{
            change.accuracy === null
              ? t("result.accuracy")
              : t("result.accuracyOf", { accuracy: percent(change.accuracy) })
          }}
        </h3>
        <SideAccuracy :sides="change.sides" />
      </div>
      <div class="stack lapses">
        <h3 class="caption">{{ t("result.lapses") }}</h3>
        <ol v-if="change.lapses.length">
          <li v-for="lapse in change.lapses.slice(0, SHOWN_LAPSES)" :key="`${lapse.leg} ${lapse.step}`">
            <RouterLink class="row" :to="lapsePath(series, lapse)"
              ><span
                ><RichText :parts="t.rich('result.lapse', { kind: kindName(lapse.kind), leg: lapse.leg })"
                  ><template #b="{ text }"
                    ><b>{{ text }}</b></template
                  ><template #where="{ text }"
                    ><span class="muted">{{ text }}</span></template
                  ></RichText
                ></span
              ><span class="cost">{{ costText(lapse.cost) }}</span
              ><AppIcon name="play" solid
            /></RouterLink>
          </li>
        </ol>
        <p v-else>{{ t("result.noLapses") }}</p>
      </div>
    </template>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 16px 40px;
  padding: 14px 16px;
}
.counted {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
}
.figure,
.lapses {
  gap: 6px;
}
.change {
  position: relative;
  font: 700 26px/1 var(--display);
}
.change b {
  color: var(--brass);
  font-size: 46px;
}
.pill {
  min-height: 28px;
  font-size: 17px;
}
.up {
  background: var(--clear);
  color: var(--ink);
}
.down {
  background: var(--hvt);
  color: var(--ink);
}
.links {
  gap: 16px;
}
.links a {
  padding-block: 4px;
}
ol {
  display: grid;
  gap: 4px;
}
li a {
  min-height: 44px;
  padding: 2px 12px;
  border-radius: 9px;
  background: #1a2748;
  color: var(--text);
  text-decoration: none;
}
li a:hover {
  filter: brightness(1.2);
}
.cost {
  margin-left: auto;
  color: var(--decision);
  font-weight: 700;
  white-space: nowrap;
}
</style>
