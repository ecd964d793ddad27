<script setup lang="ts">
import { verify } from "@hvt/rules";
import { refusalText } from "@hvt/text";
import { computed, inject, ref } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import ModalDialog from "../../ui/ModalDialog.vue";
import { plural } from "../../ui/wording.ts";
import { useTable } from "../state/table.ts";
import { COMPARISON, comparisonText } from "./comparison.ts";

const { props } = useTable();
const open = ref(false);
const check = computed(() => verify(props.match.record, props.pledge));

const comparison = inject(COMPARISON, null);

const badge = computed(() => {
  if (!check.value.ok)
    return props.match.record.proof
      ? { kind: "failed", text: "Dice check failed" }
      : { kind: "none", text: "Dice cannot be checked" };
  if (comparison?.value.kind === "differs") return { kind: "failed", text: "Not the match that was played" };
  const { rolls, pickedTeam } = check.value.value;
  const dice = `Dice verified · ${plural(rolls, "roll")}${pickedTeam ? " · team picked by hand" : ""}`;
  if (!comparison) return { kind: "verified", text: dice };
  return comparison.value.kind === "same"
    ? { kind: "verified", text: `${dice} · same as the server’s record` }
    : { kind: "none", text: `${dice} · players, moves and result not checked` };
});
</script>

<template>
  <button class="pill" :class="badge.kind" @click="open = true">
    <AppIcon :name="badge.kind === 'verified' ? 'shield-check' : 'shield-alert'" />{{ badge.text }}
  </button>
  <ModalDialog v-if="open" title="The dice check" :width="560" @close="open = false">
    <p v-if="comparison && props.match.record.proof">
      <strong>{{ comparisonText(comparison) }}</strong>
    </p>
    <template v-if="check.ok">
      <p>
        Your browser has recomputed all {{ check.value.chanceSteps }} draws and rolls from the server’s secret and the
        players’ seeds, and each one agrees.
      </p>
      <p>
        The dice check does not cover the players’ names, their moves or the result.
        {{ comparison ? "Anyone can edit those in a file." : "Here, those come straight from the server." }}
      </p>
      <p v-if="props.pledge">
        The secret is the one that the server committed to before the deal{{
          props.pledge.seed ? ", and your own seed went into it" : ""
        }}.
      </p>
      <p v-else-if="comparison">
        A file cannot show when the secret was chosen. Each player’s browser can, on the match’s own page.
      </p>
      <p v-else>
        This browser did not see the commitment before the deal, so it cannot say when the secret was chosen. Each
        player’s browser can.
      </p>
      <p class="muted">
        This does not prove that nobody looked: whoever runs the server can see the cards and the coming dice.
      </p>
    </template>
    <p v-else>{{ refusalText(check) }}</p>
    <dl v-if="props.match.record.proof">
      <dt class="caption">Commitment</dt>
      <dd>{{ props.match.record.proof.commitment }}</dd>
      <dt class="caption">Secret</dt>
      <dd>{{ props.match.record.proof.secret }}</dd>
      <dt class="caption">Seeds</dt>
      <dd>{{ props.match.record.proof.seeds.map((seed) => seed || "none").join(", ") }}</dd>
    </dl>
  </ModalDialog>
</template>

<style scoped>
.pill {
  justify-self: start;
  min-height: 30px;
  padding-block: 3px;
  border: 1px solid;
  border-radius: 15px;
  color: var(--muted);
  line-height: 1.2;
  text-align: start;
  white-space: normal;
}
svg {
  flex: none;
}
.verified {
  background: #0d2c1e;
  color: var(--clear);
}
.failed {
  background: var(--kia);
  color: #ffb0a4;
}
dd {
  margin-bottom: 8px;
  font: 12px monospace;
  overflow-wrap: anywhere;
}
</style>
