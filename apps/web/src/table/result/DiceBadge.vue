<script setup lang="ts">
import { carriesOver, verify, type Verified } from "@hvt/rules";
import { carriedText, namesText, recordFaultText, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/result";
import { computed, inject, ref } from "vue";
import { useSeries } from "../../session/series.ts";
import AppIcon from "../../ui/AppIcon.vue";
import ModalDialog from "../../ui/ModalDialog.vue";
import { useTable } from "../state/table.ts";
import { COMPARISON, comparisonText } from "./comparison.ts";

const { props } = useTable();
const open = ref(false);
const check = computed(() => verify(props.match.record, props.pledge));

const comparison = inject(COMPARISON, null);
const series = useSeries();
/** `null` unless this is a second leg, and the first is at hand. */
const matchesFirstLeg = computed(() => {
  const first = series.value?.leg === 2 && series.value.legs[0];
  return first ? carriesOver(first.record, props.match.record) : null;
});

function remark({ pickedTeam, carried }: Verified): string {
  if (carried) return matchesFirstLeg.value ? ` · ${t("badge.sameSetUp")}` : ` · ${t("badge.givenSetUp")}`;
  return pickedTeam ? ` · ${t("badge.pickedTeam")}` : "";
}

const badge = computed(() => {
  if (!check.value.ok)
    return props.match.record.proof
      ? { kind: "failed", text: t("badge.failed") }
      : { kind: "none", text: t("badge.none") };
  if (comparison?.value.kind === "differs") return { kind: "failed", text: t("badge.differs") };
  if (matchesFirstLeg.value === false) return { kind: "failed", text: t("badge.otherSetUp") };
  const dice = t("badge.verified", { rolls: check.value.value.rolls }) + remark(check.value.value);
  if (!comparison) return { kind: "verified", text: dice };
  return comparison.value.kind === "same"
    ? { kind: "verified", text: `${dice} · ${t("badge.same")}` }
    : { kind: "none", text: `${dice} · ${t("badge.unchecked")}` };
});
</script>

<template>
  <button class="pill" :class="badge.kind" @click="open = true">
    <AppIcon :name="badge.kind === 'verified' ? 'shield-check' : 'shield-alert'" />{{ badge.text }}
  </button>
  <ModalDialog v-if="open" :title="t('check.title')" :width="560" @close="open = false">
    <p v-if="comparison && props.match.record.proof">
      <strong>{{ comparisonText(comparison) }}</strong>
    </p>
    <template v-if="check.ok">
      <p>
        {{ t("check.agrees", { steps: check.value.chanceSteps }) }}
      </p>
      <p v-if="check.value.carried">
        {{ carriedText(check.value.carried) }}
        <template v-if="matchesFirstLeg">{{ t("check.sameSetUp") }}</template>
        <strong v-else-if="matchesFirstLeg === false">{{ t("check.otherSetUp") }}</strong>
      </p>
      <p>
        {{ sentencesText([t("check.limits"), t(comparison ? "check.editable" : "check.fromServer")]) }}
      </p>
      <p v-if="props.pledge">
        {{ t(props.pledge.seed ? "check.pledgedSeed" : "check.pledged") }}
      </p>
      <p v-else-if="comparison">
        {{ t("check.file") }}
      </p>
      <p v-else>
        {{ t("check.unseen") }}
      </p>
      <p class="muted">
        {{ t("check.caveat") }}
      </p>
    </template>
    <p v-else>{{ recordFaultText(check, props.match.record) }}</p>
    <dl v-if="props.match.record.proof">
      <dt class="caption">{{ t("check.commitment") }}</dt>
      <dd>{{ props.match.record.proof.commitment }}</dd>
      <dt class="caption">{{ t("check.secret") }}</dt>
      <dd>{{ props.match.record.proof.secret }}</dd>
      <dt class="caption">{{ t("check.seeds") }}</dt>
      <dd>{{ namesText(props.match.record.proof.seeds.map((seed) => seed || t("check.noSeed"))) }}</dd>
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
