<script setup lang="ts">
import type { Profile } from "@hvt/protocol";
import { POOLED_SERIES } from "@hvt/solver/rating";
import { t } from "@hvt/text/words/profile";
import { computed } from "vue";
import BlockButton from "../account/BlockButton.vue";
import DieFace from "../art/DieFace.vue";
import { me } from "../session/player.ts";
import AppIcon from "../ui/AppIcon.vue";
import RichText from "../ui/RichText.ts";
import { percent } from "../ui/wording.ts";
import AboutRating from "./AboutRating.vue";
import { lapsePath } from "./lapse-path.ts";
import ProfileHero from "./ProfileHero.vue";
import ProfilePanel from "./ProfilePanel.vue";
import RatingChart from "./RatingChart.vue";
import RecentContests from "./RecentContests.vue";
import SideAccuracy from "./SideAccuracy.vue";
import TallyBar from "./TallyBar.vue";
import { costText, kindName, signed } from "./wording.ts";

const { profile } = defineProps<{ profile: Profile }>();

const hasRated = computed(() => profile.ratedSeries > 0);
const lastSeries = (count: number) => (count < profile.ratedSeries ? t("covers.last", { count }) : t("covers.rated"));
const pooled = computed(() => lastSeries(POOLED_SERIES));
const luck = computed(() => Math.round(100 * profile.luck));
</script>

<template>
  <div class="profile">
    <ProfileHero class="whole" :profile />

    <ProfilePanel class="chart" :title="t('chart.title')" :covers="lastSeries(profile.history.length || Infinity)">
      <RatingChart v-if="profile.history.length" :history="profile.history" />
      <div v-else class="empty stack">
        <p class="muted">{{ t("chart.empty") }}</p>
        <RouterLink v-if="profile.own" class="btn go" to="/quick"><AppIcon name="zap" />{{ t("quick") }}</RouterLink>
      </div>
    </ProfilePanel>
    <ProfilePanel :title="t('results')" :covers="t('covers.all')">
      <TallyBar :tally="profile.tally" />
    </ProfilePanel>
    <ProfilePanel :title="t('sides.title')" :covers="pooled">
      <SideAccuracy v-if="hasRated" :sides="profile.sides" />
      <p v-else class="muted">{{ t("sides.empty") }}</p>
    </ProfilePanel>

    <div class="aside stack">
      <ProfilePanel :title="t('weakness.title')" :covers="pooled">
        <div v-if="profile.weakness" class="weakness stack">
          <b class="heading">{{ kindName(profile.weakness.kind) }}</b>
          <p>
            {{ t("weakness.share", { share: percent(profile.weakness.share), count: profile.weakness.count }) }}
          </p>
          <template v-if="profile.weakness.example">
            <RouterLink class="btn small" :to="lapsePath(profile.weakness.example.series, profile.weakness.example)"
              ><AppIcon name="play" solid />{{ t("weakness.example") }}</RouterLink
            >
            <p class="muted">{{ t("weakness.cost", { cost: costText(profile.weakness.example.cost) }) }}</p>
          </template>
          <p v-else class="muted">{{ t("weakness.hidden") }}</p>
        </div>
        <p v-else class="muted">
          {{ hasRated ? t("weakness.none") : t("weakness.empty") }}
        </p>
      </ProfilePanel>
      <ProfilePanel :title="t('luck.title')" :covers="t('covers.rated')">
        <template v-if="hasRated">
          <p class="luck row">
            <DieFace :die="luck < 0 ? 1 : luck > 0 ? 6 : 3" aria-hidden="true" /><RichText
              :parts="t.rich('luck.points', { points: signed(luck) })"
              ><template #b="{ text }"
                ><b>{{ text }}</b></template
              ><template #unit="{ text }"
                ><span class="muted">{{ text }}</span></template
              ></RichText
            >
          </p>
          <p class="muted">
            {{ t("luck.note") }}
          </p>
        </template>
        <p v-else class="muted">{{ t("luck.empty") }}</p>
      </ProfilePanel>
    </div>
    <ProfilePanel class="recent" :title="t('recent.title')" :covers="t('covers.recent')">
      <RecentContests v-if="profile.recent.length" :contests="profile.recent" />
      <p v-else class="muted">
        {{ profile.own ? t("recent.noneOwn") : t("recent.none") }}
      </p>
    </ProfilePanel>

    <div v-if="profile.own" class="whole"><slot name="own" /></div>
    <AboutRating class="whole" />
    <div v-if="me && !profile.own" class="whole"><BlockButton :player-id="profile.id" :name="profile.name" /></div>
  </div>
</template>

<style scoped>
.profile {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}
.empty {
  place-content: center;
  justify-items: center;
  min-height: clamp(110px, 16vw, 220px);
  padding: 12px;
  border: 1.5px dashed var(--line);
  border-radius: 9px;
  font-size: 16px;
  text-align: center;
}
.weakness {
  gap: 8px;
  padding: 12px;
  border-radius: 9px;
  background: #1a2748;
}
.weakness b {
  color: var(--decision);
}
.luck {
  font: 700 38px/1 var(--display);
}
.luck span {
  font-size: 21px;
}
@media (width >= 900px) {
  .profile {
    grid-auto-flow: dense;
    grid-template-columns: minmax(0, 1fr) 360px;
    gap: 16px;
  }
  .whole {
    grid-column: span 2;
  }
  .chart {
    grid-row: span 2;
  }
  .aside {
    grid-column: 2;
    grid-template-rows: auto 1fr;
    gap: 16px;
  }
}
</style>
