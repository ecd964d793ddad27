<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/profile";
import { useRouter } from "vue-router";
import ProfileMissions from "../gauntlets/ProfileMissions.vue";
import PlayerProfile from "../profile/PlayerProfile.vue";
import { useLoad } from "../session/load.ts";
import { api, isRefusal } from "../session/server.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SitePage from "../ui/SitePage.vue";
import { WordedError } from "../ui/worded-error.ts";

/** Without a handle, it is the visitor's own. */
const { handle } = defineProps<{ handle?: string }>();
const router = useRouter();

const profile = useLoad(async () => {
  const found = await api.profile(handle).catch((error: unknown) => {
    if (!isRefusal(error) || error.kind !== "no-session") throw error;
    throw new WordedError(() => t("page.noSession"));
  });
  // The address bar should hold the link to share.
  if (!handle && found.handle && router.currentRoute.value.path === "/profile")
    await router.replace(`/@${found.handle}`);
  return found;
});
</script>

<template>
  <DeadEnd v-if="profile.refusal" :title="handle ? t('page.noPlayer') : t('page.noProfile')" :reason="profile.refusal">
    <RouterLink v-if="handle" class="btn" to="/leaderboard">{{ t("board.title") }}</RouterLink>
    <template v-else>
      <RouterLink class="btn go" to="/quick">{{ t("quick") }}</RouterLink>
      <RouterLink class="btn" to="/account">{{ common("signIn") }}</RouterLink>
    </template>
  </DeadEnd>
  <SitePage v-else :title="handle ? `@${profile.value?.handle ?? handle}` : t('yours')" :width="1160">
    <PlayerProfile v-if="profile.value" :profile="profile.value"
      ><template #own><ProfileMissions /></template
    ></PlayerProfile>
    <LoadTrouble v-else-if="profile.trouble">{{ t("page.trouble") }}</LoadTrouble>
    <p v-else class="muted" role="status">{{ t("page.loading") }}</p>
  </SitePage>
</template>
