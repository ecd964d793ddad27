<script setup lang="ts">
import { callsign, type TargetId } from "@hvt/rules";
import { computed, ref } from "vue";
import ArchetypeBadge from "../../cards/ArchetypeBadge.vue";
import { filterEntries } from "../../reference/catalogue.ts";
import { useDeck } from "../../ui/deck.ts";
import { useTable } from "../state/table.ts";
import { TARGET_ORDERS, type TargetFacts } from "./target-facts.ts";
import TargetTile from "./TargetTile.vue";

const { targets, rated } = defineProps<{
  targets: readonly TargetFacts[];
  /** Show the solver's figure for each. */
  rated: boolean;
}>();
const emit = defineEmits<{ confirm: [] }>();
const chosen = defineModel<TargetId | null>({ required: true });
const deck = useDeck();
const { position } = useTable();

const search = ref("");
const order = ref<keyof typeof TARGET_ORDERS>("hardest");
const orders = computed(() => Object.entries(TARGET_ORDERS).filter(([key]) => rated || key !== "toughest"));

const shown = computed(() => {
  const found = filterEntries(deck.value, { search: search.value, kind: "target", archetype: "", faction: "" });
  return targets.filter(({ id }) => found.some(({ card }) => card.id === id)).sort(TARGET_ORDERS[order.value].compare);
});
</script>

<template>
  <div class="list">
    <div class="tools row">
      <input
        v-model="search"
        class="field"
        type="search"
        aria-label="Search the targets"
        placeholder="Search targets"
        @keydown.enter="chosen = shown[0]?.id ?? chosen"
      />
      <label class="row">
        <span class="caption">Sort</span>
        <select v-model="order" class="field">
          <option v-for="[key, { label }] in orders" :key :value="key">{{ label }}</option>
        </select>
      </label>
    </div>
    <p class="muted" :class="{ spoken: shown.length }" role="status">
      {{ shown.length ? `${shown.length} of ${targets.length} targets` : `No target matches “${search}”.` }}
    </p>
    <div class="scroller">
      <div
        v-if="shown.length"
        class="columns"
        :class="{ rated }"
        :style="{ '--team': position.team.length }"
        role="group"
        aria-label="Targets"
        @keydown.enter="emit('confirm')"
      >
        <p class="head caption" aria-hidden="true">
          <span class="first">Roll needed to hit</span>
          <span v-for="{ id } in position.team" :key="id" class="operator">
            <ArchetypeBadge :archetype="deck.operators.get(id).archetype" />
            <span class="clipped wide-only">{{ callsign(deck, id) }}</span>
          </span>
          <span class="wide-only">Fires on</span>
          <span v-if="rated" class="last">Team wins</span>
        </p>
        <TargetTile
          v-for="(target, index) in shown"
          :key="target.id"
          v-model="chosen"
          :target
          :rated
          :takes-focus="index === 0"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-width: 0;
  overflow-wrap: anywhere;
}
.tools label {
  flex: none;
}
select {
  width: auto;
  padding-inline: 8px;
}
.columns {
  --before: auto minmax(0, 1fr) repeat(var(--team), clamp(64px, 7.4vw, 130px)) 96px;
  display: grid;
  grid-template-columns: var(--before);
  gap: 4px 10px;
}
.rated {
  grid-template-columns: var(--before) 80px;
}
.head {
  position: sticky;
  z-index: 2;
  top: 0;
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  min-height: 34px;
  padding: 2px 9px;
  border-radius: 7px;
  background: var(--bar);
  letter-spacing: 0.04em;
  overflow-wrap: normal;
}
.first {
  grid-column: span 2;
}
.last {
  text-align: end;
}
.operator {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  color: var(--text);
}
@media (width >= 900px) {
  .scroller {
    flex: 1 1 0;
    overflow-y: auto;
    scrollbar-color: var(--line) transparent;
  }
}
@media (width < 1300px) {
  .operator {
    flex-direction: column;
    gap: 2px;
    padding-top: 3px;
  }
}
@media (width < 900px) {
  .columns {
    --before: auto minmax(0, 1fr) repeat(var(--team), auto);
    column-gap: clamp(3px, 2.5vw - 5px, 16px);
  }
  .rated {
    grid-template-columns: var(--before) 40px;
  }
  .head {
    top: calc(var(--notices-height) + var(--turn-height));
    padding-inline: 6px;
    font-size: 12px;
  }
  .field {
    padding-inline: 8px;
    font-size: 16px;
  }
  .tools .caption {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
