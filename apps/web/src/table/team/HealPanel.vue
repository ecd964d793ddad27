<script setup lang="ts">
import { callsign, chanceOf, memberOf, needsText, type HealRoll } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { percent } from "../../ui/wording.ts";
import MoveButton from "../parts/MoveButton.vue";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";
import RollPanel from "./RollPanel.vue";

defineProps<{ heals: readonly HealRoll[]; compact: boolean }>();
const deck = useDeck();
const { decision } = useTable();
const { actions } = useSelection();

function stepFor({ medic, operator }: HealRoll) {
  return actions.value.find(
    (action) => action.type === "heal" && action.medic === medic && action.operator === operator,
  );
}
</script>

<template>
  <RollPanel v-if="heals[0]" :roll="heals[0]" :compact>
    <div class="offers">
      <div v-for="heal in heals" :key="heal.medic" class="offer">
        <MoveButton
          v-if="stepFor(heal)"
          class="teal small"
          data-heal
          :step="stepFor(heal) ?? null"
          :aria-label="
            t('heal.label', {
              needs: needsText(heal.needs),
              medic: callsign(deck, heal.medic),
              operator: callsign(deck, heal.operator),
            })
          "
          @click.stop
        >
          <AppIcon name="heart-pulse" />{{ t("heal.on", { needs: needsText(heal.needs) }) }}
        </MoveButton>
        <b v-else class="heading">{{ t("heal.on", { needs: needsText(heal.needs) }) }}</b>
        <p>
          <b>{{ callsign(deck, heal.medic) }}, {{ percent(chanceOf(heal.faces, "heal")) }}</b
          ><br />
          <span class="muted">{{ t("heal.left", { heals: memberOf(decision, heal.medic)?.heals ?? 0 }) }}</span>
        </p>
      </div>
    </div>
  </RollPanel>
</template>

<style scoped>
.offers {
  display: grid;
  flex: 1;
  gap: 6px;
}
.offer {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 6px;
  font-size: 12px;
  line-height: 1.2;
}
.btn {
  position: relative;
  z-index: 2;
  flex: none;
  gap: 6px;
  padding-inline: 10px;
  box-shadow: none;
}
p {
  text-align: end;
}
</style>
