<script setup lang="ts">
import { BOT_NAMES, STRENGTHS } from "@hvt/protocol";
import { DEFAULT_OPTIONS, deployRoll, enlist, type Mode } from "@hvt/rules";
import { shallowRef } from "vue";
import { preferences } from "../device/preferences.ts";
import HomeHero from "../home/HomeHero.vue";
import JoinByCode from "../home/JoinByCode.vue";
import LiveList from "../home/LiveList.vue";
import ModeTile from "../home/ModeTile.vue";
import ResumeList from "../home/ResumeList.vue";
import SideAndDifficulty from "../home/SideAndDifficulty.vue";
import WinRate from "../home/WinRate.vue";
import DieStrip from "../rolls/DieStrip.vue";
import { playBot } from "../session/start.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useDeck } from "../ui/deck.ts";
import { lazyPart } from "../ui/lazy.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";

const deck = useDeck();
const NewMatchDialog = lazyPart(() => import("../home/NewMatchDialog.vue"));
const BOTS = STRENGTHS.map((strength) => [strength, BOT_NAMES[strength]] as const);
const SAMPLE = deployRoll(deck.value, DEFAULT_OPTIONS, enlist(deck.value, "ren-takahashi"), "ambush", 2).faces;

const task = useTask();
const dialog = shallowRef<{ mode: Mode; bot?: boolean } | null>(null);
</script>

<template>
  <SitePage>
    <HomeHero>
      <button class="btn go main" :aria-busy="task.busy" @click="task.run(playBot)">
        <AppIcon name="play" solid />Play vs bot
      </button>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
      <div class="stack setup">
        <SideAndDifficulty mode="duel" hide-labels />
        <div class="row">
          <SegmentedChoice
            v-model="preferences.strength"
            class="bots"
            label="The bot’s strength"
            hide-label
            :choices="BOTS"
          />
          <button
            class="icon-btn"
            aria-label="More options for a bot game"
            title="More options"
            @click="dialog = { mode: 'duel', bot: true }"
          >
            <AppIcon name="settings" />
          </button>
        </div>
        <WinRate mode="duel" preset="standard" />
      </div>
    </HomeHero>
    <div class="below">
      <ResumeList class="whole" />
      <div class="modes">
        <ModeTile
          title="Invite a friend"
          text="Send a link, play head to head"
          emblem="shaking-hands"
          colours="medic"
          @click="dialog = { mode: 'duel' }"
        />
        <ModeTile
          title="Quick match"
          text="Duel whoever is waiting"
          emblem="lightning-trio"
          colours="fighter"
          @click="$router.push('/quick')"
        />
        <ModeTile
          title="Solo"
          text="Just you against the deck"
          emblem="balaclava"
          colours="sniper"
          @click="dialog = { mode: 'solo' }"
        />
        <ModeTile
          title="Co-op"
          text="One team, shared with friends"
          emblem="three-friends"
          colours="commando"
          @click="dialog = { mode: 'coop' }"
        />
      </div>
      <section class="panel side"><JoinByCode /></section>
      <section class="stack" aria-labelledby="live">
        <div class="row">
          <AppIcon class="error" name="radio" />
          <h2 id="live" class="heading">Live now</h2>
          <RouterLink class="all" to="/watch">All matches</RouterLink>
        </div>
        <LiveList :most="3" />
      </section>
      <section class="panel side new">
        <h2 class="heading">New here?</h2>
        <p>One guided mission, five minutes.</p>
        <DieStrip :faces="SAMPLE" />
        <RouterLink class="btn teal" to="/learn/operators"><AppIcon name="graduation-cap" />Learn to play</RouterLink>
      </section>
    </div>
    <NewMatchDialog v-if="dialog" v-bind="dialog" @close="dialog = null" />
  </SitePage>
</template>

<style scoped>
.btn.main {
  min-height: 72px;
  font-size: clamp(28px, 3vw, 36px);
}
.setup {
  gap: 6px;
}
.bots {
  flex: 1;
}
.below {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 262px;
  gap: 18px 12px;
  padding: 0 var(--side);
  background: linear-gradient(var(--table), transparent 220px);
}
.whole {
  grid-column: 1 / -1;
}
.modes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(45%, 200px), 1fr));
  gap: 12px;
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
@media (width < 1200px) {
  .modes {
    grid-template-columns: 1fr 1fr;
  }
}
@media (width < 900px) {
  .below {
    grid-template-columns: minmax(0, 1fr);
  }
  .modes {
    gap: 8px;
  }
}
</style>
