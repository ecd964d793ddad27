<script setup lang="ts">
import { levelOf } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { weakness } from "../../cards/card-text.ts";
import TargetCard from "../../cards/TargetCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import NamedLine from "../parts/NamedLine.vue";
import { useTable } from "../state/table.ts";

const deck = useDeck();
const { position, record, names } = useTable();
</script>

<template>
  <section class="gauntlet" data-part="draft" :aria-label="t('draft.gauntlet')">
    <p class="tab row">
      <AppIcon name="eye-off" /><NamedLine
        :parts="
          record.players?.length ? t.rich('draft.hidden', { name: names.operators }) : t.rich('draft.hiddenRunners')
        "
      />
    </p>
    <div class="title wide-only">
      <h2 class="heading">{{ t("draft.gauntlet") }}</h2>
      <p>{{ t("draft.order") }}<br />{{ t("draft.drag") }}</p>
    </div>
    <slot />
    <TargetCard v-if="position.target" :id="position.target" class="target" :full="levelOf(position).hp" />
    <p v-if="position.target" class="aside">
      <span class="caption row"><AppIcon name="eye" />{{ t("faceUp") }}</span
      ><b>{{ deck.targets.get(position.target).name }}</b
      ><span>{{ t("weakTo", { archetypes: weakness(deck, position.target) }) }}</span>
    </p>
  </section>
</template>

<style scoped>
.gauntlet {
  --slot: clamp(80px, min(27vh - 92px - (var(--notices-height) + var(--turn-height)) * 0.4, 10vw), 150px);
  position: relative;
  display: flex;
  align-items: center;
  gap: 3vw;
  padding: 44px var(--edge) 16px;
  border-top: 2px solid var(--secret);
  background: var(--secret-stripes);
}
.tab {
  position: absolute;
  top: 0;
  left: 0;
  max-width: 100%;
  height: 30px;
  padding: 0 32px 0 var(--edge);
  background: var(--secret);
  color: var(--ink);
  font: 700 17px/1.2 var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
  clip-path: polygon(0 0, 100% 0, calc(100% - 16px) 100%, 0 100%);
}
.title {
  display: grid;
  flex: none;
  gap: 8px;
  width: clamp(130px, 11vw, 160px);
  font-size: 13px;
}
.title p {
  color: var(--secret-text);
}
h2 {
  font-size: clamp(24px, 4vh, 34px);
}
.target {
  width: calc(var(--slot) * 1.06);
}
.aside {
  display: grid;
  flex: 1;
  gap: 6px;
  min-width: 0;
  margin-left: -1.6vw;
  font-size: 13px;
}
.aside .caption {
  color: var(--operators);
}
@media (width < 1200px) {
  .aside {
    display: none;
  }
}
@media (width < 900px) {
  .gauntlet {
    --slot: min(96px, (100vw - 50px) / 6, 17vh);
    justify-content: center;
    gap: 6px;
    padding: 38px 0 14px;
  }
  .tab {
    justify-content: center;
    width: 100%;
    height: 26px;
    padding: 0 8px;
    font-size: 14px;
    letter-spacing: 0.02em;
    clip-path: none;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  .gauntlet {
    --slot: 44px;
    justify-content: start;
    padding: 4px var(--gutter) 12px 0;
  }
  .tab {
    position: static;
    flex: 0 1 auto;
    width: auto;
    min-width: 0;
    margin-right: auto;
  }
}
</style>
