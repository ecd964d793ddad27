<script setup lang="ts">
import { BOT_NAMES } from "@hvt/protocol";
import { DEFAULT_OPTIONS, deployRoll, enlist } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { computed, ref, shallowRef, watch } from "vue";
import HomeHero from "../home/HomeHero.vue";
import JoinByCode from "../home/JoinByCode.vue";
import LiveList from "../home/LiveList.vue";
import ModeTile from "../home/ModeTile.vue";
import ResumeList from "../home/ResumeList.vue";
import { useWaitingMatches } from "../home/waiting.ts";
import DieStrip from "../rolls/DieStrip.vue";
import { requestFor, savedSetup, type MatchKind } from "../session/setup.ts";
import { startMatch } from "../session/start.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useDeck } from "../ui/deck.ts";
import { lazyPart } from "../ui/lazy.ts";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";

const deck = useDeck();
const NewMatchDialog = lazyPart(() => import("../home/NewMatchDialog.vue"));
const SAMPLE = deployRoll(deck.value, DEFAULT_OPTIONS, enlist(deck.value, "ren-takahashi"), "ambush", 2).faces;
const AS_SIDE = { operators: "as the Operators", hvt: "as the HVT", random: "on either side" };

const task = useTask();
const dialog = ref<MatchKind | null>(null);
const waiting = useWaitingMatches();
const isReturning = computed(() => waiting.rows.value.length + waiting.unchecked.value.length > 0);
const bot = shallowRef(savedSetup("bot"));
watch(dialog, () => (bot.value = savedSetup("bot")));
</script>

<template>
  <SitePage :title="waiting.call.value && `● ${waiting.call.value}`">
    <ResumeList v-if="isReturning" :waiting />
    <HomeHero :compact="isReturning">
      <button class="btn go main" @click="dialog = 'friend'"><AppIcon name="play" solid />Play a friend</button>
      <div class="duels">
        <ModeTile
          title="Quick match"
          text="Duel whoever is waiting"
          emblem="lightning-trio"
          colours="fighter"
          @click="$router.push('/quick')"
        />
        <div class="bot">
          <ModeTile
            title="Play a bot"
            :text="`${BOT_NAMES[bot.strength]}, ${DIFFICULTY_NAMES[bot.difficulty]}, ${AS_SIDE[bot.side]}`"
            emblem="processor"
            colours="hacker"
            :aria-busy="task.busy"
            @click="task.run(() => startMatch(requestFor('bot', bot)))"
          />
          <button
            class="icon-btn"
            aria-label="More options for a bot game"
            title="More options"
            @click="dialog = 'bot'"
          >
            <AppIcon name="settings" />
          </button>
        </div>
      </div>
      <span v-if="task.error" class="error" role="alert">{{ task.error }}</span>
    </HomeHero>
    <div class="below">
      <div class="modes">
        <ModeTile
          title="Solo"
          text="Just you against the deck"
          emblem="balaclava"
          colours="sniper"
          quiet
          @click="dialog = 'solo'"
        />
        <ModeTile
          title="Co-op"
          text="One team, shared with friends"
          emblem="three-friends"
          colours="commando"
          quiet
          @click="dialog = 'coop'"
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
@media (width < 900px) {
  .below {
    grid-template-columns: minmax(0, 1fr);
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
