<script setup lang="ts">
import {
  attackRoll,
  callsign,
  HEAL_NEEDS,
  isCombatant,
  isMedic,
  matchesVulnerability,
  needsText,
  type Member,
} from "@hvt/rules";
import { ARCHETYPE_NAMES, sentencesText, targetName } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import OperatorCard from "../../cards/OperatorCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import type { IconName } from "../../ui/icons.ts";
import { useTable } from "../state/table.ts";

const deck = useDeck();
const { position, record, names, me } = useTable();

const title = computed(() => {
  if (me.value === "operators") return t("team.yours");
  return record.value.players?.length ? t("team.theirs", { name: names.value.operators }) : t("team");
});

function trait({ id, heals }: Member): { icon: IconName; text: string; threat?: boolean } {
  const { target } = position.value;
  if (target && matchesVulnerability(deck.value, id, target))
    return { icon: "triangle-alert", text: t("team.weakSpot"), threat: true };
  if (isMedic(deck.value, id)) return { icon: "plus", text: t("team.heals", { heals }) };
  if (deck.value.operators.get(id).init) return { icon: "star", text: t("team.init") };
  return {
    icon: "crosshair",
    text: isCombatant(deck.value.operators.get(id).archetype) ? t("team.combat") : t("team.specialist"),
  };
}

function facts(member: Member): string {
  const { target, team } = position.value;
  const { init, text } = deck.value.operators.get(member.id);
  return sentencesText([
    target
      ? t("team.hits", {
          target: targetName(position.value),
          needs: needsText(attackRoll(deck.value, member, team, target).needs),
        })
      : text,
    init ? t("team.ignores") : "",
    isMedic(deck.value, member.id) ? t("team.heal", { needs: needsText(HEAL_NEEDS) }) : "",
  ]);
}

const members = computed(() =>
  position.value.team.map((member) => ({ id: member.id, ...trait(member), facts: facts(member) })),
);
</script>

<template>
  <section class="team" :class="{ four: members.length > 3 }" data-part="team" :aria-label="t('team')">
    <div class="title wide-only">
      <p class="caption row"><AppIcon name="eye" />{{ t("faceUp") }}</p>
      <h2 class="heading">{{ title }}</h2>
      <p class="muted">{{ t("team.click") }}</p>
    </div>
    <div v-for="member in members" :key="member.id" class="member">
      <OperatorCard :id="member.id" />
      <div class="notes">
        <p class="muted wide-only">{{ deck.operators.get(member.id).name }}</p>
        <b class="heading phone-only">{{ callsign(deck, member.id) }}</b>
        <p class="muted phone-only">{{ ARCHETYPE_NAMES[deck.operators.get(member.id).archetype].short }}</p>
        <b class="trait" :class="{ error: member.threat }"
          ><AppIcon :name="member.icon" :solid="member.icon === 'star'" /> {{ member.text }}</b
        >
        <p class="wide-only">{{ member.facts }}</p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.team {
  --card-width: clamp(
    76px,
    min(25vh - 88px - (var(--notices-height) + var(--turn-height)) * 0.3, 9vw),
    var(--largest-card, 140px)
  );
  display: flex;
  align-items: center;
  gap: 20px;
  padding: 14px var(--edge);
}
.title {
  display: grid;
  flex: none;
  gap: 6px;
  width: clamp(130px, 12.5vw, 180px);
  font-size: 13px;
}
.title .caption {
  color: var(--operators);
}
h2 {
  font-size: clamp(24px, 4vh, 34px);
  max-height: 3.15em;
  overflow: hidden;
  overflow-wrap: anywhere;
}
.member {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 16px;
  min-width: 0;
  max-width: 420px;
}
.notes {
  display: grid;
  gap: 3px;
  min-width: 0;
}
.trait {
  font: 700 21px var(--display);
  text-transform: uppercase;
  white-space: nowrap;
}
.trait svg {
  font-size: 0.75em;
}
@media (width < 1200px) {
  .team,
  .member {
    gap: 10px;
    font-size: 13px;
  }
  .trait {
    font-size: 17px;
  }
}
@media (width < 900px) {
  .team {
    --card-width: 44px;
    gap: 6px;
    padding-block: 10px;
  }
  /* A long callsign takes room from a short one, and wraps if that is not enough. */
  .member {
    flex-basis: auto;
    gap: 6px;
    min-width: auto;
    font-size: 12px;
  }
  .notes {
    flex: 1;
    gap: 1px;
  }
  .heading {
    font-size: 16px;
  }
  .trait {
    font: 700 12px var(--body);
    text-transform: none;
  }
  .four {
    --card-width: 32px;
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding-block: 4px;
    gap: 2px 6px;
  }
}
@media (600px <= width < 900px) {
  .four {
    grid-template-columns: repeat(4, 1fr);
  }
}
@media (width < 400px) {
  .team {
    --card-width: 28px;
    gap: 4px;
  }
  .member {
    gap: 4px;
  }
  .heading {
    font-size: 14px;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  .team {
    --card-width: 24px;
    padding-block: 2px;
  }
  .notes {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 8px;
  }
}
</style>
