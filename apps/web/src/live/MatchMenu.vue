<script setup lang="ts">
import { ref } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import CopyButton from "./CopyButton.vue";

defineProps<{ watchLink: string | null; canResign: boolean }>();
const emit = defineEmits<{ resign: [] }>();
const open = ref<"menu" | "resign" | null>(null);

function resign(): void {
  open.value = null;
  emit("resign");
}
</script>

<template>
  <button class="icon-btn" aria-label="Menu" title="Menu" @click="open = 'menu'"><AppIcon name="menu" /></button>
  <ModalDialog v-if="open === 'menu'" title="Menu" :width="380" @close="open = open === 'menu' ? null : open">
    <CopyButton v-if="watchLink" :link="watchLink">Copy watch link</CopyButton>
    <slot />
    <RouterLink class="btn" to="/"><AppIcon name="house" />Home</RouterLink>
    <button v-if="canResign" class="btn danger" @click="open = 'resign'"><AppIcon name="flag" />Resign</button>
  </ModalDialog>
  <ModalDialog v-if="open === 'resign' && canResign" title="Resign the match?" :width="380" @close="open = null">
    <p>The other side wins, and every hidden card is turned up.</p>
    <button class="btn" @click="open = null">Keep playing</button>
    <button class="btn danger" @click="resign">Yes, resign</button>
  </ModalDialog>
</template>
