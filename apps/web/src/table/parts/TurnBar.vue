<script setup lang="ts">
import { computed } from "vue";
import SideAvatar from "../../ui/SideAvatar.vue";
import { PLAYER_NAMES } from "../../ui/wording.ts";
import TableHelp from "../help/TableHelp.vue";
import { waitingPrompt, yourPrompt, type Prompt } from "./prompt.ts";
import { useTable } from "../state/table.ts";

const { instead } = defineProps<{ instead?: Partial<Prompt> }>();
const { position, myTurn, names, playing, lines, me, slots } = useTable();

const prompt = computed(() => {
  if (myTurn.value) return { ...yourPrompt(position.value), ...instead };
  const waiting = waitingPrompt(position.value, names.value, !playing.value);
  return { ...waiting, text: waiting.text || (lines.value.findLast((line) => line.result)?.result?.text ?? "") };
});
</script>

<template>
  <div class="turn" :class="{ mine: myTurn }" data-testid="turn">
    <b :key="String(myTurn)" class="flag moves"
      ><span class="clipped">{{ prompt.flag }}</span></b
    >
    <h2>
      <span class="wide-only">{{ prompt.text }}</span><span class="phone-only">{{ prompt.short ?? prompt.text }}</span>
    </h2>
    <p class="more clipped">{{ prompt.more }}</p>
    <TableHelp />
    <p v-if="me" class="you row wide-only">
      <SideAvatar :side="me" />
      <span
        ><b>You</b><small>{{ PLAYER_NAMES[me] }}</small></span
      >
    </p>
    <component :is="slots.clock" v-if="slots.clock" />
  </div>
</template>

<style scoped>
.turn {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  gap: 20px;
  min-width: 0;
  height: 54px;
  padding-right: var(--edge);
  border-block: 1px solid var(--line);
  background: #16252b;
}
.mine {
  border-color: #8a6c1f;
  background: linear-gradient(90deg, #3b2f0e, #1f1d10 70%);
}
.flag {
  --point: 22px;
  display: flex;
  flex: none;
  align-items: center;
  align-self: stretch;
  max-width: 50%;
  padding: 0 calc(var(--point) * 2) 0 var(--edge);
  background: #3a535c;
  font: 700 26px/1.2 var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  clip-path: polygon(0 0, calc(100% - var(--point)) 0, 100% 50%, calc(100% - var(--point)) 100%, 0 100%);
}
.mine .flag {
  background: var(--act);
  color: var(--ink);
  font-size: 30px;
  animation: wipe 200ms var(--ease);
}
h2 {
  font: 700 22px/1.05 var(--body);
}
.more {
  flex: 1;
  color: var(--muted);
  font-size: 15px;
}
.mine .more {
  color: #e6d9ae;
}
.you span:last-child {
  display: grid;
  line-height: 1.15;
  white-space: nowrap;
}
small {
  color: var(--muted);
  font-size: 12px;
}
@keyframes wipe {
  from {
    translate: -100%;
  }
}
@media (width < 1200px) {
  .more {
    visibility: hidden;
  }
}
@media (width < 900px) {
  .turn {
    gap: 8px;
    height: 42px;
  }
  .flag,
  .mine .flag {
    --point: 12px;
    padding-left: 12px;
    font-size: 17px;
    letter-spacing: 0.02em;
  }
  .mine .flag {
    font-size: 20px;
  }
  h2 {
    flex: 1;
    font-size: 15px;
  }
  .more {
    display: none;
  }
}
</style>
