<script setup lang="ts">
import { currentChallenge, GAUNTLET_LENGTH, levelOf } from "@hvt/rules";
import { targetName } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import { weakness } from "../../cards/card-text.ts";
import HitPoints from "../../cards/HitPoints.vue";
import TargetCard from "../../cards/TargetCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { usePhone } from "../../ui/phone.ts";
import { useTable } from "../state/table.ts";
import ActiveChallenge from "./ActiveChallenge.vue";
import GauntletSlot from "./GauntletSlot.vue";

const deck = useDeck();
const { position } = useTable();
const phone = usePhone();
const challenge = computed(() => currentChallenge(position.value));
const full = computed(() => levelOf(position.value).hp);
</script>

<template>
  <section data-part="gauntlet" :aria-label="t('gauntlet')">
    <ol>
      <li
        v-for="(_, slot) in position.gauntlet"
        :key="slot"
        :class="{ now: slot === position.cleared, done: slot < position.cleared }"
      >
        <span class="rail wide-only">
          <b v-if="slot === position.cleared" class="node">{{
            t("card.number", { number: slot + 1, total: GAUNTLET_LENGTH })
          }}</b>
          <b v-else class="node"
            ><AppIcon v-if="slot < position.cleared" name="check" /><template v-else>{{ slot + 1 }}</template></b
          >
        </span>
        <ActiveChallenge v-if="challenge && slot === position.cleared && !phone" :id="challenge" />
        <GauntletSlot v-else :index="slot" />
      </li>
      <li v-if="position.target" class="end">
        <span class="rail wide-only"
          ><b class="node">{{ t("fight") }}</b></span
        >
        <TargetCard :id="position.target" :hp="position.hp" :full />
        <span class="facts phone-only">
          <b class="heading clipped">{{ targetName(position) }}</b>
          <HitPoints :hp="position.hp" :full />
          <span class="muted">{{ t("weakTo", { archetypes: weakness(deck, position.target) }) }}</span>
        </span>
      </li>
    </ol>
    <ActiveChallenge v-if="challenge && phone" :id="challenge" :key="challenge" />
  </section>
</template>

<style scoped>
ol {
  display: flex;
}
.rail {
  position: relative;
  display: flex;
  justify-content: center;
  width: 100%;
}
.rail::before {
  content: "";
  position: absolute;
  inset: 12px -1.2vw auto;
  border-top: 2px dashed var(--line);
}
.done .rail::before {
  border-top: 2px solid #8fa9ad;
}
li:first-child .rail::before {
  left: 50%;
}
.end .rail::before {
  right: 50%;
}
.node {
  position: relative;
  display: grid;
  place-items: center;
  min-width: 26px;
  height: 26px;
  border: 1.5px solid var(--control-line);
  border-radius: 13px;
  background: var(--table);
  color: var(--muted);
  font: 700 15px/1 var(--display);
  text-transform: uppercase;
  white-space: nowrap;
}
:is(.done, .now, .end) .node {
  border: 0;
  background: #8fa9ad;
  color: var(--ink);
}
:is(.now, .end) .node {
  padding: 0 14px;
  background: var(--text);
  letter-spacing: 0.08em;
}
.end .node {
  padding-inline: 0.5em;
  background: var(--brass);
}
@media (width >= 900px) {
  ol {
    --big: min(15vw, (100cqh - 62px) / 1.4, 230px);
    justify-content: space-between;
    gap: 1.2vw;
    height: 100cqh;
    padding: 12px var(--edge);
  }
  li {
    display: grid;
    flex: 1 1 0;
    grid-template: 26px 1fr / minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    min-width: 0;
    max-width: calc(var(--big) * 0.7);
  }
  .now {
    flex: 0 0 calc(var(--big) + min(30vw, 370px));
    max-width: none;
  }
  .end {
    flex: 0 0 var(--big);
    max-width: none;
  }
}
@media (width < 900px) {
  section {
    display: grid;
    gap: 10px;
    padding: 9px var(--gutter) 8px;
  }
  ol {
    align-items: center;
    gap: 5px;
    min-width: 0;
  }
  li {
    flex: 1 1 0;
    max-width: 56px;
  }
  .end {
    --card-width: 42px;
    display: flex;
    flex: 0 0 148px;
    align-items: center;
    gap: 6px;
    max-width: none;
    margin-left: auto;
  }
  .facts {
    display: grid;
    min-width: 0;
    font-size: 12px;
    line-height: 1.15;
  }
  .heading {
    font-size: 16px;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  section {
    grid-template-columns: minmax(310px, 2fr) minmax(0, 3fr);
    align-items: center;
    padding-block: 4px;
  }
  section:has(.picking) {
    grid-template-columns: 170px minmax(0, 1fr);
  }
  section:has(.picking) ol {
    flex-wrap: wrap;
  }
}
@media (width >= 900px) {
  section > ol[data-explained] {
    outline-offset: -4px;
  }
}
</style>
