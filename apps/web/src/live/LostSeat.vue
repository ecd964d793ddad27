<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/live";
import { useLoad } from "../session/load.ts";
import { ban, loadMe, me, takeSeat } from "../session/player.ts";
import { seatInTab } from "../session/seats.ts";

/** `isAside`: the page offers something likelier than signing in. */
const { id, token } = defineProps<{ id: string; token?: string; isAside: boolean }>();
const emit = defineEmits<{ retaken: [] }>();

// The token may have been revoked by a sign-out that this player has since made good.
const checked = useLoad(async () => {
  if ((await loadMe()) && (await takeSeat(id)) && seatInTab(id)?.token !== token) emit("retaken");
  return true;
});
</script>

<template>
  <p v-if="ban" class="error">{{ ban }}</p>
  <template v-else-if="checked.value && !me?.handle">
    <p>
      {{ token ? t("seat.signedOut") : t("seat.signIn") }}
    </p>
    <RouterLink class="btn" :class="{ go: !isAside }" :to="{ path: '/account', query: { then: `/m/${id}` } }">{{
      common("signIn")
    }}</RouterLink>
  </template>
</template>
