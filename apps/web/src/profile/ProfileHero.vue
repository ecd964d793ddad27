<script setup lang="ts">
import type { Profile } from "@hvt/protocol";
import { SETTLING_SERIES } from "@hvt/solver/rating";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/profile";
import { computed } from "vue";
import { useLinks } from "../session/links.ts";
import CopyButton from "../ui/CopyButton.vue";
import RichText from "../ui/RichText.ts";
import PlayerEmblem from "./PlayerEmblem.vue";
import { contestsIn, dayText, ratingText, tallyText } from "./wording.ts";

const { profile } = defineProps<{ profile: Profile }>();
const links = useLinks();

const status = computed(() => {
  const { provisional, ratedSeries } = profile;
  if (ratedSeries === 0) return t("hero.unrated");
  return provisional
    ? t("hero.provisional", { played: ratedSeries, count: SETTLING_SERIES })
    : t("hero.rated", { count: ratedSeries });
});
</script>

<template>
  <section class="hero" :aria-label="t('player')">
    <PlayerEmblem class="portrait" :seed="profile.handle ?? profile.id" />
    <div class="words">
      <p class="caption">
        {{ t(profile.handle ? "hero.playerSince" : "hero.guestSince", { day: dayText(profile.createdAt) }) }}
      </p>
      <h1>
        <bdi translate="no">{{ profile.handle ? `@${profile.handle}` : profile.name || common("you") }}</bdi>
      </h1>
      <p v-if="profile.record && contestsIn(profile.record) > 0">
        <RichText :parts="t.rich('hero.record', { tally: tallyText(profile.record) })" />
      </p>
      <p v-else-if="!profile.handle" class="muted">{{ t("hero.private") }}</p>
    </div>
    <div class="rating">
      <h2 class="caption">{{ t("rating") }}</h2>
      <b :class="profile.rating === null ? 'none' : 'stencil'">{{ ratingText(profile) }}</b>
      <p class="muted">{{ status }}</p>
    </div>
    <div class="actions stack">
      <CopyButton v-if="profile.handle" :link="links.page(`/@${profile.handle}`)">{{ t("hero.copy") }}</CopyButton>
      <RouterLink v-else class="btn teal" to="/account">{{ t("keepName") }}</RouterLink>
      <RouterLink class="btn" to="/leaderboard">{{
        profile.place ? t("hero.place", { place: profile.place }) : t("board.title")
      }}</RouterLink>
    </div>
  </section>
</template>

<style scoped>
.hero {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 16px 32px;
  padding-block: 4px 12px;
}
.hero .portrait {
  width: 124px;
  height: 150px;
  margin-left: 8px;
  border: 5px solid var(--paper);
  border-radius: 12px;
  box-shadow: var(--card-shadow);
  rotate: -5deg;
}
.words {
  display: grid;
  flex: 1 1 200px;
  gap: 6px;
  min-width: 0;
  font-size: 16px;
}
.words .caption {
  color: var(--operators);
}
h1 {
  font: 700 clamp(30px, 4vw, 56px) / 1 var(--display);
}
.rating {
  display: grid;
  gap: 2px;
}
.rating b {
  color: var(--brass);
  font-size: 76px;
}
.rating .none {
  color: var(--muted);
  font: 700 38px var(--display);
  text-transform: uppercase;
}
.actions {
  flex: 0 0 220px;
}
@media (width < 900px) {
  .hero {
    gap: 16px;
    padding-bottom: 4px;
  }
  .hero .portrait {
    width: 76px;
    height: 92px;
    border-width: 4px;
  }
  .words {
    flex-basis: calc(100% - 110px);
    font-size: 14px;
  }
  .rating {
    flex: 1;
  }
  .rating .stencil {
    font-size: 66px;
  }
  .actions {
    flex: 1 0 150px;
  }
  .btn {
    padding-inline: 8px;
    font-size: 16px;
  }
}
</style>
