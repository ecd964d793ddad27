<script setup lang="ts">
import { t } from "@hvt/text/words/account";
import { blocked, loadBlocked, setBlocked } from "../session/blocks.ts";
import { useLoad } from "../session/load.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import AccountRow from "./AccountRow.vue";
import AccountSection from "./AccountSection.vue";

const load = useLoad(loadBlocked);
</script>

<template>
  <AccountSection :title="t('blocked')">
    <p class="muted">
      {{ t("blocked.text") }}
    </p>
    <ul v-if="blocked?.length" class="stack">
      <AccountRow
        v-for="{ id, name, handle } in blocked"
        :key="id"
        :title="handle ?? (name || t('blocked.noName'))"
        :note="handle ? t('blocked.registered') : t('blocked.guest')"
        :action="t('blocked.undo')"
        :act="() => setBlocked(id, false)"
      />
    </ul>
    <p v-else-if="blocked">{{ t("blocked.none") }}</p>
    <LoadTrouble v-if="load.trouble">{{ t("blocked.trouble") }}</LoadTrouble>
  </AccountSection>
</template>
