<script setup lang="ts">
import type { MoveAnswer } from "@hvt/protocol";
import type { MatchRecord, Step } from "@hvt/rules";
import { t } from "@hvt/text/words/gauntlets";
import { shallowRef, watch } from "vue";
import { useRouter } from "vue-router";
import { browserStorage } from "../device/storage.ts";
import { gauntlets } from "../gauntlets/server.ts";
import { useLoad } from "../session/load.ts";
import { foldMatch, type FoldedMatch } from "../session/record.ts";
import { draftKey } from "../session/seats.ts";
import { isRefusal } from "../session/server.ts";
import GameTable from "../table/GameTable.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import { messageOf } from "../ui/notice.ts";
import SitePage from "../ui/SitePage.vue";
import { usePageTitle } from "../ui/title.ts";

const { id } = defineProps<{ id: string }>();
const router = useRouter();
const match = shallowRef<FoldedMatch | null>(null);
usePageTitle(() => t("set"));

let stepsHeard = 0;

async function show(record: MatchRecord): Promise<void> {
  stepsHeard = Math.max(stepsHeard, record.steps.length);
  const folded = foldMatch(record);
  if (folded.position.gauntlet.length > 0) {
    browserStorage.remove(draftKey(id));
    if (router.currentRoute.value.params.id === id) await router.replace(`/g/${id}`);
  } else if (record.steps.length > (match.value?.record.steps.length ?? 0)) match.value = folded;
}

const opening = useLoad(async () => show((await gauntlets.setup(id)).record));
// A builder may have sent this address for the link. The gauntlet's own page opens it, or says why it cannot.
watch(
  () => opening.refusal,
  () => router.replace(`/g/${id}`),
);

async function move(step: Step, at: number): Promise<MoveAnswer> {
  try {
    await show((await gauntlets.choose(id, { at, step })).record);
    return { ok: true };
  } catch (error) {
    // The move may have landed with its answer lost, or another tab may have chosen first.
    await opening.again();
    return stepsHeard > at && !isRefusal(error) ? { ok: true } : { ok: false, error: messageOf(error) };
  }
}
</script>

<template>
  <GameTable v-if="match" :match viewer="hvt" :draft-key="draftKey(id)" :move>
    <template #people
      ><b class="clipped">{{ t("set") }}</b></template
    >
  </GameTable>
  <SitePage v-else :title="t('set')" :width="520">
    <LoadTrouble v-if="opening.trouble">{{ t("set.trouble") }}</LoadTrouble>
    <p v-else class="muted" role="status">{{ t("set.opening") }}</p>
  </SitePage>
</template>
