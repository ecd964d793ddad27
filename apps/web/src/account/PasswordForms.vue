<script setup lang="ts">
import { t } from "@hvt/text/words/account";
import { ref } from "vue";
import { account, handOverSeats } from "../session/player.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import { notify } from "../ui/notice.ts";
import AccountField from "./AccountField.vue";
import AccountForm from "./AccountForm.vue";
import AccountSection from "./AccountSection.vue";
import { passwordHint } from "./hints.ts";

const { handle } = defineProps<{ handle: string }>();
const emit = defineEmits<{ changed: []; code: [code: string] }>();
const open = ref<"password" | "code" | null>(null);
const [password, newPassword] = [ref(""), ref("")];

function close(): void {
  open.value = null;
  password.value = newPassword.value = "";
}

async function changePassword(): Promise<void> {
  // A token that the server cannot tell is this device's would be revoked with the others.
  await handOverSeats();
  await account.changePassword({ password: password.value, newPassword: newPassword.value });
  close();
  notify(() => t("password.changed"));
  emit("changed");
}

async function replaceCode(): Promise<void> {
  const { recoveryCode } = await account.register({ handle, password: password.value });
  close();
  emit("code", recoveryCode);
}
</script>

<template>
  <AccountSection :title="t('password')">
    <button class="btn" @click="open = 'password'">{{ t("password.change") }}</button>
    <button class="btn" @click="open = 'code'">{{ t("code.new") }}</button>
    <ModalDialog v-if="open" :title="open === 'password' ? t('password.change') : t('code.new')" @close="close">
      <AccountForm
        main
        :action="open === 'password' ? t('password.save') : t('code.make')"
        :send="open === 'password' ? changePassword : replaceCode"
      >
        <p>
          {{ open === "password" ? t("password.warning") : t("code.warning") }}
        </p>
        <AccountField :model-value="handle" :label="t('handle')" name="username" autocomplete="username" readonly />
        <AccountField
          v-model="password"
          :label="t('password.current')"
          name="password"
          autocomplete="current-password"
        />
        <AccountField
          v-if="open === 'password'"
          v-model="newPassword"
          :label="t('password.new')"
          name="new-password"
          autocomplete="new-password"
          :hint="passwordHint()"
        />
      </AccountForm>
    </ModalDialog>
  </AccountSection>
</template>
