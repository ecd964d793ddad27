<script setup lang="ts">
import { callsign, inConfrontation, matchesVulnerability, needsText, type Member } from "@hvt/rules";
import { HEALTH_NAMES, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import DieFace from "../../art/DieFace.vue";
import { archetypeName } from "../../cards/card-text.ts";
import { OUTCOMES } from "../../rolls/outcomes.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import type { IconName } from "../../ui/icons.ts";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";
import CrewMarks from "./CrewMarks.vue";
import HealPanel from "./HealPanel.vue";
import OperatorFigure from "./OperatorFigure.vue";
import RollPanel from "./RollPanel.vue";
import { stationOf } from "./station.ts";

const { member } = defineProps<{ member: Member }>();
const deck = useDeck();
const { decision, myTurn, rolls, props } = useTable();
const { operator, choosable, variable, pick } = useSelection();

const station = computed(() => {
  const deciding = decision.value.team.find(({ id }) => id === member.id) ?? member;
  return stationOf(decision.value, deciding, variable.value);
});
const canPick = computed(() => choosable.value.includes(member.id));
const selected = computed(() => operator.value === member.id);
const inSights = computed(() => selected.value && decision.value.phase.kind === "aim");
const compact = computed(() => station.value.rolls.length + Math.min(1, station.value.heals.length) > 1);

/** What they did in this turn of the confrontation, once they have. */
const done = computed(() => {
  const { phase, turn } = decision.value;
  if (phase.kind !== "attack" || !station.value.reason) return undefined;
  return rolls.value.findLast(({ roll, turn: when }) => when === turn && roll.operator === member.id);
});

const tag = computed((): { icon: IconName; text: string } | null => {
  const { target } = decision.value;
  if (member.health === "kia") return null;
  if (done.value) return { icon: "check", text: t("station.done") };
  if (!inConfrontation(decision.value)) return member.deployed ? null : { icon: "flag", text: t("station.must") };
  return target && matchesVulnerability(deck.value, member.id, target)
    ? { icon: "crosshair", text: t("station.weakSpot") }
    : null;
});
</script>

<template>
  <li
    class="station"
    :class="{ selected, mine: myTurn, pickable: canPick }"
    :data-operator="member.id"
    :data-picks="canPick || undefined"
    @click="pick(member.id)"
  >
    <button
      v-if="canPick"
      class="pick"
      :aria-label="t('station.select', { operator: callsign(deck, member.id) })"
      :aria-pressed="selected"
      :aria-describedby="`rolls-${member.id}`"
      :data-focus="member.id === choosable[0] || undefined"
    />
    <p class="tags">
      <b class="name heading"
        >{{ callsign(deck, member.id) }}<span class="spoken">, {{ archetypeName(deck, member.id) }}</span></b
      >
      <b v-if="member.health === 'wounded'" class="pill wounded"
        ><AppIcon name="droplet" solid />{{ HEALTH_NAMES.wounded }}</b
      >
      <b v-if="member.health === 'kia'" class="pill kia"><AppIcon name="skull" />{{ HEALTH_NAMES.kia }}</b>
      <span v-if="inSights" class="pill" :class="myTurn ? 'go' : 'sighted'"
        ><AppIcon name="crosshair" />{{ t("station.sights") }}</span
      >
      <span v-else-if="selected && myTurn" class="pill go"><AppIcon name="check" />{{ t("selected") }}</span>
      <span v-else-if="tag && member.health === 'active'" class="pill note"
        ><AppIcon :name="tag.icon" /><span class="clipped">{{ tag.text }}</span></span
      >
    </p>
    <OperatorFigure class="figure" :member :dimmed="!!done" :in-sights />
    <CrewMarks v-if="props.crew && member.health !== 'kia'" class="crew" :operator="member.id" :crew="props.crew" />
    <div
      :id="`rolls-${member.id}`"
      class="rolls panel"
      :class="{ none: member.health === 'kia' && !station.rolls.length }"
    >
      <p v-if="done" class="done row">
        <DieFace :die="done.die" />
        <span
          ><b class="heading">{{ OUTCOMES[done.outcome].word }}</b
          ><br /><span class="muted">{{
            sentencesText([t("station.needed", { needs: needsText(done.roll.needs) }), station.reason])
          }}</span></span
        >
      </p>
      <p v-else-if="station.reason" class="reason row muted"><AppIcon name="ban" />{{ station.reason }}</p>
      <RollPanel
        v-for="roll in station.rolls"
        :key="roll.kind"
        :roll
        :preview="station.preview"
        :compact="compact && roll.kind !== 'deploy'"
      />
      <HealPanel :heals="station.heals" :compact />
    </div>
  </li>
</template>

<style scoped>
.station {
  position: relative;
  display: grid;
  grid-template: auto minmax(84px, 1fr) auto / minmax(0, 1fr);
  gap: 6px;
  min-width: 0;
}
.pickable {
  cursor: pointer;
}
.pick {
  position: absolute;
  inset: 0;
  border-radius: 12px;
}
.tags {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-height: 24px;
}
.name {
  white-space: nowrap;
}
.note {
  min-width: 0;
  border: 1px solid var(--control-line);
}
.pill.wounded,
.pill.kia {
  border-radius: 5px;
  background: var(--wound);
  color: var(--ink);
  font: 700 15px/1 var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
.pill.kia {
  background: var(--kia);
  box-shadow: inset 0 0 0 2px var(--kia-line);
  color: #ffb0a4;
}
.sighted {
  background: var(--lit);
}
.rolls {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 6px;
  container: station / inline-size;
  min-height: 113px;
  padding: 9px;
}
.none {
  visibility: hidden;
}
.reason {
  font-size: 12px;
  line-height: 1.2;
}
.reason svg {
  font-size: 16px;
}
.done {
  gap: 14px;
  font-size: 13px;
}
.done svg {
  font-size: 48px;
}
.selected {
  --ring: var(--text);
}
.selected.mine {
  --ring: var(--act);
}
@media (width >= 900px) {
  .name {
    font-size: 17px;
  }

  .figure {
    margin: 2px 0 4px;
  }
  .selected .figure {
    --card-ring:
      0 0 0 3px var(--table), 0 0 0 6px var(--ring), 0 0 44px color-mix(in srgb, var(--ring) 40%, transparent);
  }
  .selected .rolls {
    border-color: var(--ring);
    box-shadow: 0 0 0 1px var(--ring);
  }
  .selected.mine .rolls {
    background: #1e2318;
  }
  .pickable:not(.selected):hover .rolls {
    border-color: var(--control-line);
  }
}
@media (900px <= width < 1200px) {
  .tags:has(.wounded) {
    flex-wrap: wrap;
    gap: 2px 6px;
  }
}
@media (width < 900px) {
  .station {
    grid-template: auto 1fr / 64px minmax(0, 1fr);
    gap: 2px 8px;
    padding: 6px 7px;
    border: 1px solid var(--panel-line);
    border-radius: 12px;
    background: var(--panel);
  }
  .selected {
    border-color: var(--ring);
    box-shadow: 0 0 0 1px var(--ring);
  }
  .selected.mine {
    background: #1e2318;
  }
  .figure {
    grid-area: 1 / 1 / 3;
  }
  .tags {
    flex-wrap: wrap;
    justify-content: start;
    gap: 0 6px;
    min-height: 0;
    padding-right: 44px;
  }
  /* The corner's “Needs” is a longer word in these. */
  .tags:is(:lang(de), :lang(es)) {
    padding-right: 62px;
  }
  .name {
    font-size: 19px;
  }
  .pill {
    min-height: 20px;
    padding: 0 6px;
    font-size: 12px;
  }
  .note {
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
  }
  .tags:has(.wounded) :is(.go, .sighted) {
    display: none;
  }
  .rolls {
    align-content: space-between;
    gap: 4px;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
  }
  /* The panel has no edge of its own here, so its outline would cross the name. */
  .rolls[data-explained] {
    outline: none;
  }
  .station:has(.rolls[data-explained]) {
    outline: var(--explained);
    outline-offset: 2px;
  }
  .done svg {
    font-size: 32px;
  }
  .done .heading {
    font-size: 16px;
  }
}
@media (width >= 900px) and (height >= 800px) {
  .tags:not(:has(.wounded)) .name {
    position: absolute;
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
}
@media (width < 900px) {
  .crew {
    grid-area: 3 / 1 / 4 / 3;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  .station {
    grid-template-columns: 40px minmax(0, 1fr);
    column-gap: 5px;
    padding: 4px 5px;
  }
  .figure {
    max-height: 72px;
  }
  .note {
    min-height: 0;
  }
  .rolls :deep(.strip) {
    gap: 1px;
  }
}
@media (width < 350px) {
  .station {
    grid-template-columns: 48px minmax(0, 1fr);
    column-gap: 6px;
  }
}
/* Four in a row: the card makes way for the faces. */
@media (780px <= width < 900px) and (height < 480px) {
  .four .station {
    grid-template-columns: minmax(0, 1fr);
    padding-inline: 3px;
  }
  .four .figure {
    display: none;
  }
  .four .crew {
    grid-column: 1;
  }
}
</style>
