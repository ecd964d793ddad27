<script setup lang="ts">
import { GAUNTLET_LENGTH, matchesVulnerability } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import CardBack from "../../cards/CardBack.vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import TurnBar from "../parts/TurnBar.vue";
import { useTable } from "../state/table.ts";
import ChallengeStudy from "./ChallengeStudy.vue";
import MissionBrief from "./MissionBrief.vue";
import SetupSteps from "./SetupSteps.vue";
import ShortlistCards from "./ShortlistCards.vue";
import TargetSheet from "./TargetSheet.vue";
import TeamReport from "./TeamReport.vue";

const { position } = useTable();
const hand = computed(() => position.value.hand.filter((card) => card !== null));
const exposed = computed(() => {
  const { deck, team } = position.value;
  return deck.targets.ids.filter((target) => team.some(({ id }) => matchesVulnerability(deck, id, target))).length;
});
</script>

<template>
  <section v-if="position.shortlist && !position.target" class="opposition six" :aria-label="t('wait.opposition')">
    <SetupSteps />
    <ShortlistCards />
  </section>
  <section v-else class="opposition" :aria-label="t('wait.opposition')">
    <SetupSteps />
    <ol v-if="hand.length" class="cards hand" :aria-label="t('wait.hand')">
      <li v-for="id in hand" :key="id"><ChallengeCard :id /></li>
    </ol>
    <ol v-else class="cards" :aria-label="t('gauntlet')">
      <li v-for="slot in GAUNTLET_LENGTH" :key="slot">
        <CardBack v-if="position.hand.length > 0" />
        <span v-else class="empty">{{ slot }}</span>
      </li>
    </ol>
    <TargetSheet v-if="position.target" :id="position.target" />
    <div v-else class="unknown">
      <span class="empty"><AppIcon name="target" /></span>
      <p>
        <b class="heading">{{ t("wait.target") }}</b><br />
        <span class="muted">
          {{ t("wait.exposed", { count: exposed, total: position.deck.targets.ids.length }) }}
        </span>
      </p>
    </div>
  </section>
  <TurnBar />
  <TeamReport class="team" />
  <div class="study" :class="{ briefed: position.shortlist }">
    <ChallengeStudy />
    <section class="orders" :aria-label="t('briefing')"><MissionBrief /></section>
  </div>
</template>

<style scoped>
.opposition {
  --target-width: clamp(122px, min(10vw, 17vh), 200px);
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 6fr) minmax(290px, 4fr);
  align-items: center;
  gap: 12px 2.2vw;
  padding: 14px var(--edge);
  background: linear-gradient(#3a141855, transparent 45%);
}
.six {
  --tallest-card: 215px;
  grid-template-columns: minmax(0, 1fr) minmax(0, 4fr);
}
.cards {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: clamp(6px, 0.8vw, 16px);
}
.hand {
  grid-template-columns: repeat(4, minmax(0, 110px));
  justify-content: center;
}
.empty {
  display: grid;
  place-content: center;
  aspect-ratio: 5 / 7;
  border: 2px dashed var(--control-line);
  border-radius: 12px;
  color: var(--muted);
  font: 700 34px var(--display);
}
.unknown {
  display: grid;
  grid-template-columns: var(--target-width) 1fr;
  align-items: center;
  gap: 16px;
}
.team {
  --largest-card: clamp(76px, 20vh - 100px, 120px);
}
.study {
  display: grid;
  flex: 1;
  gap: 16px 24px;
  padding: 0 var(--edge) 16px;
}
.briefed .orders {
  order: -1;
}
@media (width >= 900px) {
  .study:not(.briefed) {
    --words-width: 100%;
    --scene-height: clamp(96px, 40vh - 210px, 240px);
    grid-template-columns: minmax(0, 1fr) clamp(280px, 23vw, 440px);
  }
}
@media (width < 1200px) {
  .opposition.six {
    grid-template-columns: minmax(0, 1fr);
  }
  .six > ol {
    display: none;
  }
}
@media (width < 900px) {
  .opposition {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
    padding-block: 10px;
  }
  .unknown {
    --target-width: 56px;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  .opposition:not(.six) {
    --target-width: 84px;
    grid-template-columns: minmax(0, 4fr) minmax(0, 2fr) minmax(0, 4fr);
  }
  .empty {
    border-radius: 7px;
    font-size: 20px;
  }
}
</style>
