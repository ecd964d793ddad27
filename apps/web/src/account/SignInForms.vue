<script setup lang="ts">
import { isHandle } from "@hvt/protocol";
import { t } from "@hvt/text/words/account";
import { ref } from "vue";
import { preferences } from "../device/preferences.ts";
import { account, enrol, loadMe } from "../session/player.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { WordedError } from "../ui/worded-error.ts";
import AccountField from "./AccountField.vue";
import AccountForm from "./AccountForm.vue";
import AccountSection from "./AccountSection.vue";
import { handleHint, passwordHint } from "./hints.ts";

const WAYS = ["register", "sign-in", "recover"] as const;
type Way = (typeof WAYS)[number];

const { first, enter } = defineProps<{ first: Way; enter: (recoveryCode?: string) => Promise<void> }>();
const way = ref(first);
const handle = ref(isHandle(preferences.name) ? preferences.name : "");
const [password, code] = [ref(""), ref("")];
const credentials = () => ({ handle: handle.value.trim(), password: password.value });

async function register(): Promise<void> {
  await enrol();
  if (!(await loadMe())) throw new WordedError(() => t("noCookies"));
  await enter((await account.register(credentials())).recoveryCode);
}

async function signIn(): Promise<void> {
  await account.signIn(credentials());
  await enter();
}

async function recover(): Promise<void> {
  await enter((await account.recover({ ...credentials(), code: code.value })).recoveryCode);
}
</script>

<template>
  <SegmentedChoice
    v-model="way"
    :label="t('ways')"
    hide-label
    :choices="WAYS.map((each) => [each, t(`way.${each}`)] as const)"
  />
  <AccountSection :title="t(`way.${way}`)">
    <AccountForm v-if="way === 'register'" :action="t('register.action')" main :send="register">
      <p>
        {{ t("register.text") }}
      </p>
      <AccountField
        v-model="handle"
        :label="t('handle')"
        name="username"
        autocomplete="username"
        :hint="handleHint()"
      />
      <AccountField
        v-model="password"
        :label="t('password')"
        name="new-password"
        autocomplete="new-password"
        :hint="passwordHint()"
      />
    </AccountForm>
    <AccountForm v-else-if="way === 'sign-in'" :action="t('way.sign-in')" main :send="signIn">
      <p>{{ t("signIn.text") }}</p>
      <AccountField v-model="handle" :label="t('handle')" name="username" autocomplete="username" />
      <AccountField v-model="password" :label="t('password')" name="password" autocomplete="current-password" />
    </AccountForm>
    <AccountForm v-else :action="t('recover.action')" main :send="recover">
      <p>
        {{ t("recover.text") }}
      </p>
      <AccountField v-model="handle" :label="t('handle')" name="username" autocomplete="username" />
      <AccountField v-model="code" :label="t('code')" name="code" autocomplete="off" />
      <AccountField
        v-model="password"
        :label="t('password.new')"
        name="new-password"
        autocomplete="new-password"
        :hint="passwordHint()"
      />
    </AccountForm>
  </AccountSection>
</template>
