<script setup lang="ts">
import { FACTION_NAMES, factionNote, glossary, settingText } from "@hvt/text";
import { t } from "@hvt/text/words/reference";
import { emblem } from "../art/emblems.ts";
import { FACTION_LOOKS } from "../art/operator-looks.ts";
</script>

<template>
  <p>{{ settingText() }}</p>
  <h3 class="caption">{{ t("world.factions") }}</h3>
  <dl>
    <div v-for="(name, id) in FACTION_NAMES" :key="id" class="faction panel">
      <dt>
        <component :is="emblem(FACTION_LOOKS[id].emblem)" aria-hidden="true" />{{ t("world.faction", { id, name }) }}
      </dt>
      <dd>{{ factionNote(id) }}</dd>
    </div>
  </dl>
  <h3 class="caption">{{ t("world.glossary") }}</h3>
  <dl>
    <div v-for="{ term, meaning } in glossary()" :key="term" class="term">
      <dt>{{ term }}</dt>
      <dd>{{ meaning }}</dd>
    </div>
  </dl>
</template>

<style scoped>
h3 {
  margin-top: 8px;
}
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
  gap: 12px;
  font-size: 14px;
}
dt {
  font: 700 18px/1.2 var(--display);
  letter-spacing: 0.03em;
  text-transform: uppercase;
}
dd {
  color: var(--muted);
}
.faction {
  position: relative;
  padding: 10px 12px 12px 64px;
}
svg {
  position: absolute;
  top: 0;
  left: 12px;
  width: 40px;
  height: 60px;
  padding: 4px 4px 14px;
  background: var(--brass);
  color: var(--ink);
  clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 86%, 0 100%);
}
.term {
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
</style>
