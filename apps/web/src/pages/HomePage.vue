<script setup lang="ts">
import { DEFAULT_OPTIONS, deployRoll, enlist } from "@hvt/rules";
import { botName, DIFFICULTY_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/home";
import { computed, ref, shallowRef, watch } from "vue";
import HomeHero from "../home/HomeHero.vue";
import JoinByCode from "../home/JoinByCode.vue";
import LiveList from "../home/LiveList.vue";
import ModeTile from "../home/ModeTile.vue";
import ResumeList from "../home/ResumeList.vue";
import { useWaitingMatches } from "../home/waiting.ts";
import DieStrip from "../rolls/DieStrip.vue";
import { changesDeck, requestFor, savedSetup, type MatchKind } from "../session/setup.ts";
import { startSetup } from "../session/start.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useDeckFaces } from "../ui/deck-faces.ts";
import { lazyPart } from "../ui/lazy.ts";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";

const deck = useDeckFaces();
const NewMatchDialog = lazyPart(() => import("../home/NewMatchDialog.vue"));
const HomeStrip = lazyPart(() => import("../gauntlets/HomeStrip.vue"));
const SAMPLE = deployRoll(deck.value, DEFAULT_OPTIONS, enlist(deck.value, "ren-takahashi"), "ambush", 2).faces;

const task = useTask();
const dialog = ref<MatchKind | null>(null);
const waiting = useWaitingMatches();
const isReturning = computed(() => waiting.rows.value.length + waiting.unchecked.value.length > 0);
const bot = shallowRef(savedSetup("bot"));
watch(dialog, () => (bot.value = savedSetup("bot")));
const botText = computed(() =>
  t("bot.text", {
    bot: botName(bot.value.strength),
    difficulty: DIFFICULTY_NAMES[bot.value.difficulty],
    side: requestFor("bot", bot.value).rated ? "rated" : bot.value.side,
    deck: changesDeck(bot.value) ? "changed" : "standard",
  }),
);
</script>

<template>
  <SitePage :title="waiting.call.value && `● ${waiting.call.value}`">
    <ResumeList v-if="isReturning" :waiting />
    <HomeHero :compact="isReturning">
      <button class="btn go main" @click="dialog = 'friend'"><AppIcon name="play" solid />{{ t("friend") }}</button>
      <div class="duels">
        <ModeTile
          :title="t('quick')"
          :text="t('quick.text')"
          emblem="lightning-trio"
          colours="fighter"
          @click="$router.push('/quick')"
        />
        <div class="bot">
          <ModeTile
            :title="t('bot')"
            :text="botText"
            emblem="processor"
            colours="hacker"
            :aria-busy="task.busy"
            @click="task.run(() => startSetup('bot', bot))"
          />
          <button class="icon-btn" :aria-label="t('bot.options')" :title="t('bot.options')" @click="dialog = 'bot'">
            <AppIcon name="settings" />
          </button>
        </div>
      </div>
      <span v-if="task.error" class="error" role="alert">{{ task.error }}</span>
    </HomeHero>
    <div class="below">
      <div class="daily-row"><HomeStrip /></div>
      <div class="modes">
        <ModeTile
          :title="t('solo')"
          :text="t('solo.text')"
          emblem="balaclava"
          colours="sniper"
          quiet
          @click="dialog = 'solo'"
        />
        <ModeTile
          :title="t('coop')"
          :text="t('coop.text')"
          emblem="three-friends"
          colours="commando"
          quiet
          @click="dialog = 'coop'"
        />
        <ModeTile
          :title="t('puzzles')"
          :text="t('puzzles.text')"
          emblem="time-bomb"
          colours="spy"
          quiet
          @click="$router.push('/puzzles')"
        />
        <ModeTile
          :title="t('events')"
          :text="t('events.text')"
          emblem="eagle-head"
          colours="recon"
          quiet
          @click="$router.push('/events')"
        />
      </div>
      <section class="panel side"><JoinByCode /></section>
      <section class="stack" aria-labelledby="live">
        <div class="row">
          <AppIcon class="error" name="radio" />
          <h2 id="live" class="heading">{{ t("live") }}</h2>
          <RouterLink class="all" to="/watch">{{ t("live.all") }}</RouterLink>
        </div>
        <LiveList :most="3" />
      </section>
      <section class="panel side new">
        <h2 class="heading">{{ t("new") }}</h2>
        <p>{{ t("new.text") }}</p>
        <DieStrip :faces="SAMPLE" />
        <RouterLink class="btn teal" to="/learn/operators"
          ><AppIcon name="graduation-cap" />{{ t("new.learn") }}</RouterLink
        >
      </section>
    </div>
    <NewMatchDialog v-if="dialog" :kind="dialog" @close="dialog = null" />
  </SitePage>
</template>

<style scoped>
.btn.main {
  min-height: 72px;
  font-size: clamp(28px, 3vw, 36px);
}
.duels {
  --tile-height: 84px;
  display: grid;
  grid-template-columns: 5fr 6fr;
  gap: 12px;
  margin-top: 4px;
}
.bot {
  display: grid;
  align-items: center;
}
.bot > * {
  grid-area: 1 / 1;
}
.bot > :first-child {
  align-self: stretch;
  padding-right: 46px;
}
.bot > .icon-btn {
  z-index: 1;
  justify-self: end;
  border-left: 1px solid #14191b33;
  border-radius: 0 9px 9px 0;
  color: var(--ink);
}
.bot > .icon-btn:hover {
  background: var(--paper-line);
}
.below {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 262px;
  gap: 18px 12px;
  padding: 0 var(--side);
  background: linear-gradient(var(--table), transparent 220px);
}
/* Its height is kept for it, so that nothing jumps when it arrives. */
.daily-row {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  gap: 8px 12px;
  min-height: 112px;
}
.modes {
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
}
.modes > * {
  flex: 1 1 min(45%, 200px);
}
.side {
  display: grid;
  align-content: center;
  gap: 8px;
  padding: 12px 14px;
}
.new {
  --tile: 38px;
  border-color: #2c6b6c;
  background: #0f2a2d;
}
.all {
  margin-left: auto;
  padding-block: 3px;
  color: var(--muted);
}
@media (width < 900px) {
  .below {
    grid-template-columns: minmax(0, 1fr);
  }
  .daily-row {
    min-height: 250px;
  }
  .modes,
  .duels {
    gap: 8px;
  }
  .duels {
    --tile-height: 68px;
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
