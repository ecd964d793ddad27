<script setup lang="ts">
import { callsign, type TargetId } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed, ref } from "vue";
import { filterEntries } from "../../reference/catalogue.ts";
import { useDeck } from "../../ui/deck.ts";
import OperatorBadge from "../parts/OperatorBadge.vue";
import { useTable } from "../state/table.ts";
import { chanceLabel, TARGET_ORDERS, type TargetFacts } from "./target-facts.ts";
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
type Order = keyof typeof TARGET_ORDERS;
const order = ref<Order>("hardest");
const orders = computed(() => (Object.keys(TARGET_ORDERS) as Order[]).filter((key) => rated || key !== "toughest"));

const shown = computed(() => {
  const found = filterEntries(deck.value, { search: search.value, kind: "target", archetype: "", faction: "" });
  return targets.filter(({ id }) => found.some(({ card }) => card.id === id)).sort(TARGET_ORDERS[order.value]);
});
</script>

<template>
  <div class="list">
    <div class="tools row">
      <input
        v-model="search"
        class="field"
        type="search"
        :aria-label="t('target.searchLabel')"
        :placeholder="t('target.search')"
        @keydown.enter="chosen = shown[0]?.id ?? chosen"
      />
      <label class="row">
        <span class="caption">{{ t("target.sort") }}</span>
        <select v-model="order" class="field">
          <option v-for="key in orders" :key :value="key">{{ t(`order.${key}`) }}</option>
        </select>
      </label>
    </div>
    <p class="muted" :class="{ spoken: shown.length }" role="status">
      {{
        shown.length ? t("target.found", { count: shown.length, total: targets.length }) : t("target.none", { search })
      }}
    </p>
    <div class="scroller">
      <div
        v-if="shown.length"
        class="columns"
        :class="{ rated }"
        :style="{ '--team': position.team.length }"
        role="group"
        :aria-label="t('target.all')"
        @keydown.enter="emit('confirm')"
      >
        <p class="head caption" aria-hidden="true">
          <span class="first">{{ t("target.needed") }}</span>
          <span v-for="{ id } in position.team" :key="id" class="operator">
            <OperatorBadge :id />
            <span class="clipped wide-only">{{ callsign(deck, id) }}</span>
          </span>
          <span class="wide-only">{{ t("target.firesOn") }}</span>
          <span v-if="rated" class="last">{{ chanceLabel(position) }}</span>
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
    grid-template-columns: var(--before) 48px;
  }
  .head {
    top: calc(var(--notices-height) + var(--turn-height));
    padding-inline: 6px;
    font-size: 12px;
  }
  .last {
    margin-left: -6px;
    letter-spacing: 0;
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
