<script setup lang="ts">
import { callsign, chanceOf, currentChallenge, needsText, rollFor, type Step } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import { preferences } from "../../device/preferences.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { usePhone } from "../../ui/phone.ts";
import { useBarHeight } from "../../ui/pinned.ts";
import { percent } from "../../ui/wording.ts";
import LogLine from "../parts/LogLine.vue";
import MoveButton from "../parts/MoveButton.vue";
import NumberGrid from "../parts/NumberGrid.vue";
import { cardsToNumber } from "../parts/numbers.ts";
import PlanButton from "../parts/PlanButton.vue";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";
import { stakesOf } from "../waiting/outlook.ts";
import WhileWaiting from "../waiting/WhileWaiting.vue";
import DieTray from "./DieTray.vue";
import HealQuestion from "./HealQuestion.vue";
import KeyHints from "./KeyHints.vue";
import { openHeals } from "./station.ts";

const deck = useDeck();
const { decision, position, myTurn, lines, send, shown, variablesAlike, props } = useTable();
const { actionOf, operator, variable } = useSelection();

const kind = computed(() => decision.value.phase.kind);
const once = computed(() => decision.value.options.variables === "once");
const toNumber = computed(() => (myTurn.value && kind.value === "variable" ? cardsToNumber(decision.value) : []));
const action = computed(() => actionOf("deploy", "attack", "aim"));
const recover = computed(() => actionOf("recover"));
const step = computed((): Step | null =>
  variable.value ? { type: "variable", number: variable.value } : action.value,
);

const roll = computed(() => {
  const { phase } = position.value;
  if (phase.kind === "roll") return phase.roll.kind === "profile" ? null : phase.roll;
  const result = action.value && rollFor(decision.value, action.value);
  return result?.ok ? result.value : null;
});

const CHANCES = [
  ["safe", "clear", "crit"],
  ["hit", "hit"],
  ["better", "heal", "recover"],
  ["wounded", "wound"],
  ["kia", "kia"],
  ["miss", "miss", "fail"],
] as const;
const chances = computed(() =>
  CHANCES.flatMap(([word, ...outcomes]) => {
    const chance = roll.value ? chanceOf(roll.value.faces, ...outcomes) : 0;
    return chance > 0 ? { word, text: percent(chance) } : [];
  }),
);

const label = computed(() => {
  const challenge = currentChallenge(decision.value);
  if (kind.value === "variable" && once.value)
    return variable.value ? t("act.spend", { die: variable.value }) : t("act.number");
  if (kind.value === "variable")
    return variable.value && challenge
      ? t("act.play", { needs: needsText(deck.value.challenges.get(challenge).variables[variable.value].threshold) })
      : t("act.variable");
  if (!operator.value || !roll.value) return kind.value === "aim" ? t("act.aim") : t("act.operator");
  if (kind.value === "deploy") return t("act.deploy", { operator: callsign(deck.value, operator.value) });
  return kind.value === "aim"
    ? t("act.fire", { operator: callsign(deck.value, operator.value) })
    : t("act.attack", { needs: needsText(roll.value.needs) });
});

const askedAt = ref(-1);
const held = ref<Step | null>(null);
// A teammate or another device can answer first, and the question must not outlive its decision.
watch(shown, () => (held.value = null));

/** While a heal is possible, Deploy asks once for each challenge. */
function confirmNoHeal(move: Step): boolean {
  if (props.quiz || openHeals(decision.value).length === 0 || askedAt.value === decision.value.cleared) return true;
  askedAt.value = decision.value.cleared;
  held.value = move;
  return false;
}

function deployAnyway(): void {
  if (held.value) void send(held.value);
  held.value = null;
}

async function goToHeal(): Promise<void> {
  held.value = null;
  await nextTick();
  document.querySelector<HTMLElement>("[data-heal]")?.focus();
}

const [panel, phone] = [useTemplateRef<HTMLElement>("panel"), usePhone()];
useBarHeight(
  "dock",
  computed(() => (phone.value ? panel.value : null)),
);

const lastRoll = computed(() => lines.value.findLast((line) => line.die) ?? lines.value.at(-1));
</script>

<template>
  <div ref="panel" class="action" :class="{ acting: myTurn }">
    <NumberGrid v-if="toNumber.length && !phone" class="plan" data-plan :cards="toNumber" :picked="variable" compact />
    <div v-else class="die"><DieTray /></div>
    <div v-if="roll" class="odds wide-only">
      <b class="heading">{{
        roll.kind === "counter"
          ? t("act.shotNeeds", { needs: needsText(roll.needs) })
          : t("act.needs", {
              operator: callsign(deck, roll.kind === "heal" ? roll.medic : roll.operator),
              needs: needsText(roll.needs),
            })
      }}</b>
      <p>
        <span v-for="{ word, text } in chances" :key="word" :class="word"
          ><b>{{ text }}</b
          >{{ t(`chance.${word}`) }}</span
        >
      </p>
    </div>
    <LogLine v-if="lastRoll" class="last" :class="{ 'phone-only': roll || toNumber.length }" :line="lastRoll" />
    <template v-if="myTurn">
      <MoveButton class="go" data-main :step :before="confirmNoHeal">{{ label }}</MoveButton>
      <MoveButton v-if="recover" class="small" data-recover :step="recover"
        ><AppIcon name="rotate-ccw" />{{ t("roll.recover") }}</MoveButton
      >
      <PlanButton v-if="toNumber.length && phone" :cards="toNumber" />
      <KeyHints v-if="kind !== 'variable' || once" />
      <label v-if="variablesAlike && !props.scripted" class="check aside"
        ><input v-model="preferences.autoVariables" type="checkbox" />{{ t("act.auto") }}</label
      >
      <p v-else-if="kind === 'variable' && !variablesAlike" class="aside muted">{{ stakesOf(decision) }}</p>
    </template>
    <WhileWaiting />
    <HealQuestion v-if="held" @close="held = null" @heal="goToHeal" @deploy="deployAnyway" />
  </div>
</template>

<style scoped>
.action {
  display: flex;
  gap: 10px;
}
.odds {
  text-align: center;
}
.odds .heading {
  font-size: 20px;
}
.odds p {
  display: flex;
  justify-content: space-evenly;
  margin-top: 4px;
  color: var(--muted);
  font-size: 13px;
}
.odds p b {
  display: block;
  font: 700 22px/1 var(--display);
}
.safe b,
.hit b,
.better b {
  color: var(--clear);
}
.wounded b {
  color: var(--wound);
}
.kia b {
  color: var(--hvt);
}
.aside {
  font-size: 13px;
}
.aside.check {
  min-height: 28px;
}
@media (width >= 900px) {
  .action {
    flex-direction: column;
    padding-top: 18px;
  }
  .die {
    display: grid;
    flex: 1;
    place-items: center;
    container-type: size;
    min-height: 60px;
  }
  .plan {
    flex: 1;
    align-content: center;
  }
  .tray {
    width: min(170px, 100cqh - 16px, 100cqw - 16px);
  }
  .last {
    justify-content: center;
    min-height: 48px;
  }
  .action > .go {
    min-height: 62px;
    padding-inline: 8px;
    font-size: 25px;
  }
}
@media (width < 900px) {
  .action {
    position: fixed;
    z-index: 5;
    inset: auto 0 0;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    min-height: 70px;
    padding: 5px var(--gutter) max(10px, env(safe-area-inset-bottom));
    border-top: 1px solid #22333a;
    background: var(--bar);
  }
  .aside {
    width: 100%;
  }
  .last {
    flex: 1;
  }
  .acting .last {
    flex: none;
    order: -1;
    width: 100%;
    font-size: 12px;
  }
  .acting .last :deep(svg) {
    font-size: 15px;
  }
  .action > .go {
    flex: 1;
    padding-inline: 6px;
  }
  .action > .small {
    min-height: 54px;
  }
}
@media (480px <= width < 900px) and (height < 480px) {
  .action {
    flex-wrap: nowrap;
    min-height: 0;
    padding-bottom: max(8px, env(safe-area-inset-bottom));
  }
  .die .tray {
    width: 44px;
  }
  .acting .last,
  .aside {
    flex: 1;
    width: auto;
  }
  .action > :is(.go, .small) {
    min-height: 44px;
  }
}
</style>
