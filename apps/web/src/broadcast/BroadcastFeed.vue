<script setup lang="ts">
import { t } from "@hvt/text/words/broadcast";
import { computed, ref, watch } from "vue";
import { foldMatch } from "../session/record.ts";
import { useMatch } from "../session/use-match.ts";
import { messageOf } from "../ui/notice.ts";
import { usePageTitle } from "../ui/title.ts";
import { isolate, matchTitle } from "../ui/wording.ts";
import BroadcastTable from "./BroadcastTable.vue";
import { useCaster } from "./caster.ts";
import StandBy from "./StandBy.vue";

const { id, ticket = null } = defineProps<{ id: string; ticket?: string | null; occasion?: string }>();
/** `next` names the second leg or the rematch. `ended` comes once the audience has had time to read the result. */
const emit = defineEmits<{ next: [id: string]; ended: [] }>();

const { view, arrived, status, error } = useMatch(id, undefined);
const caster = useCaster(id, ticket, () => view.value);
const match = computed(() => view.value && foldMatch(caster.withCards(view.value.record)));
usePageTitle(() => (view.value?.record.steps.length ? matchTitle(view.value.record) : t("title")));

/** An old link leads straight to the match that is being played now. */
const isPassing = ref(false);
let isPast = false;
function moveOn(): void {
  if (isPast && view.value?.next) emit("next", view.value.next);
}
function onEnded(): void {
  isPast = true;
  emit("ended");
  moveOn();
}
watch(view, (now, before) => {
  if (!before && now?.next) isPast = isPassing.value = true;
  moveOn();
});
const trouble = computed(() => (status.value === "offline" ? t("reconnecting") : caster.refusal.value));
</script>

<template>
  <StandBy v-if="error" :title="t('nothing')">{{ messageOf(error) }}</StandBy>
  <StandBy v-else-if="!view || !match || isPassing" :title="t('standBy')">{{
    status === "offline" ? t("reconnecting") : t("openingTable")
  }}</StandBy>
  <StandBy v-else-if="view.record.steps.length === 0" :title="t('soon')"
    >{{ t("waiting", { name: isolate(view.seats[0]?.name ?? ""), mode: view.record.mode }) }} {{ trouble }}</StandBy
  >
  <BroadcastTable v-else :id :view :match :arrived :occasion :trouble :casting="caster.isOn.value" @ended="onEnded" />
</template>
