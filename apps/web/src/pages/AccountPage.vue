<script setup lang="ts">
import { t } from "@hvt/text/words/account";
import { ref } from "vue";
import { useRoute, useRouter } from "vue-router";
import BlockedList from "../account/BlockedList.vue";
import DeviceList from "../account/DeviceList.vue";
import OwnData from "../account/OwnData.vue";
import PasswordForms from "../account/PasswordForms.vue";
import RecoveryCode from "../account/RecoveryCode.vue";
import SignInForms from "../account/SignInForms.vue";
import { useLoad } from "../session/load.ts";
import { arrive, ban, loadMe, me } from "../session/player.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import { notify } from "../ui/notice.ts";
import RichText from "../ui/RichText.ts";
import SitePage from "../ui/SitePage.vue";
import { WordedError } from "../ui/worded-error.ts";

const [{ query }, router] = [useRoute(), useRouter()];
/** The page that sent the player here to sign in. */
const origin = typeof query.then === "string" && /^\/\w/.test(query.then) ? query.then : null;
const known = useLoad(() => loadMe().then(() => true));
const recoveryCode = ref("");
const passwordChanges = ref(0);

async function goOn(): Promise<void> {
  recoveryCode.value = "";
  if (origin) await router.replace(origin);
}

async function enter(code = ""): Promise<void> {
  // Shown before anything else can fail, since it cannot be had again.
  recoveryCode.value = code;
  await arrive();
  if (!me.value) throw new WordedError(() => t("noCookies"));
  if (code) return;
  const handle = me.value.handle ?? "";
  notify(() => t("signedIn", { handle }));
  await goOn();
}
</script>

<template>
  <SitePage :title="t('title')" :width="560">
    <div class="stack">
      <h1 class="page-title">{{ t("title") }}</h1>
      <p v-if="ban" class="error" role="alert">{{ ban }}</p>
      <RecoveryCode v-if="recoveryCode" :code="recoveryCode" @saved="goOn" />
      <template v-else-if="known.value">
        <p v-if="me?.handle" class="signed-in">
          <RichText :parts="t.rich('signedIn', { handle: me.handle })"
            ><template #who="{ text }"
              ><b translate="no">{{ text }}</b></template
            ></RichText
          >
        </p>
        <SignInForms v-else :first="origin && query.way !== 'register' ? 'sign-in' : 'register'" :enter />
        <template v-if="me">
          <div class="links">
            <RouterLink class="btn" to="/profile">{{ t("profile") }}</RouterLink>
            <RouterLink class="btn" to="/matches">{{ t("matches") }}</RouterLink>
          </div>
          <template v-if="me.handle">
            <DeviceList :key="passwordChanges" />
            <PasswordForms :handle="me.handle" @changed="passwordChanges++" @code="recoveryCode = $event" />
          </template>
          <BlockedList :key="me.id" />
          <OwnData />
        </template>
      </template>
      <LoadTrouble v-if="known.trouble">{{ t("trouble") }}</LoadTrouble>
    </div>
  </SitePage>
</template>

<style scoped>
.stack {
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
}
.signed-in {
  font-size: 17px;
}
.links {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 12px;
}
</style>
