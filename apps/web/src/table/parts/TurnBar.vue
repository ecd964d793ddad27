<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { computed, ref, useTemplateRef, watch } from "vue";
import { useBarHeight } from "../../ui/pinned.ts";
import RichText from "../../ui/RichText.ts";
import SideAvatar from "../../ui/SideAvatar.vue";
import { PLAYER_NAMES } from "../../ui/wording.ts";
import HintNote from "../help/HintNote.vue";
import TableHelp from "../help/TableHelp.vue";
import { waitingPrompt, yourPrompt, type Prompt } from "./prompt.ts";
import { useTable } from "../state/table.ts";

const { instead } = defineProps<{ instead?: Partial<Prompt> }>();
const { position, myTurn, names, playing, lines, me, slots, shown, props, mayCommand } = useTable();

const prompt = computed((): Prompt => {
  if (myTurn.value) return { ...yourPrompt(position.value, mayCommand), ...instead };
  const waiting = waitingPrompt(position.value, names.value, !playing.value);
  return { ...waiting, text: waiting.text || (lines.value.findLast((line) => line.result)?.result?.text ?? "") };
});

const hinting = ref(false);
watch([shown, myTurn, () => props.masked], () => (hinting.value = false));

const bar = useTemplateRef<HTMLElement>("bar");
useBarHeight("turn", bar);

function closeHint(): void {
  hinting.value = false;
  bar.value?.querySelector<HTMLElement>("[aria-expanded]")?.focus();
}
</script>

<template>
  <div ref="bar" class="bar">
    <div class="turn" :class="{ mine: myTurn }" data-testid="turn">
      <b :key="String(myTurn)" class="flag moves"
        ><span v-if="typeof prompt.flag === 'string'" class="verb">{{ prompt.flag }}</span
        ><RichText v-else :parts="prompt.flag"
          ><template #who="{ text }"
            ><span class="clipped">{{ text }}</span></template
          ><template #verb="{ text }"
            ><span class="verb">{{ text }}</span></template
          ></RichText
        ></b
      >
      <h2>
        <span class="long">{{ prompt.text }}</span><span class="short">{{ prompt.short ?? prompt.text }}</span>
      </h2>
      <p class="more clipped">{{ prompt.more }}</p>
      <TableHelp v-model:hinting="hinting" />
      <p v-if="me" class="you row wide-only">
        <SideAvatar :side="me" />
        <span
          ><b>{{ common("you") }}</b
          ><small>{{ PLAYER_NAMES[me] }}</small></span
        >
      </p>
      <component :is="slots.clock" v-if="slots.clock" />
    </div>
    <div role="status"><HintNote v-if="hinting" @close="closeHint" /></div>
  </div>
</template>

<style scoped>
/* Whose turn it is, and their clock, stay in sight however short the screen. */
.bar {
  position: sticky;
  z-index: 4;
  top: var(--notices-height);
  bottom: var(--dock-height);
  flex: none;
}
.turn {
  display: flex;
  align-items: center;
  gap: 20px;
  min-width: 0;
  min-height: 54px;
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
  column-gap: 0.25em;
  max-width: 50%;
  padding: 0 calc(var(--point) * 2) 0 var(--edge);
  background: #3a535c;
  font: 700 26px/1.2 var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  clip-path: polygon(0 0, calc(100% - var(--point)) 0, 100% 50%, calc(100% - var(--point)) 100%, 0 100%);
}
.verb:not(:only-child) {
  flex: none;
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
@media (width < 600px) {
  .long {
    display: none;
  }
}
@media (width >= 600px) {
  .short {
    display: none;
  }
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
    min-height: 42px;
  }
  .flag,
  .mine .flag {
    --point: 12px;
    flex-wrap: wrap;
    align-content: center;
    padding-left: 12px;
    font-size: 17px;
    line-height: 1;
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
@media (width < 360px) {
  .turn {
    gap: 6px;
  }
  .mine .flag {
    padding-inline: 8px 18px;
    font-size: 18px;
  }
  h2 {
    font-size: 14px;
  }
  .flag:has(.clipped) {
    width: min-content;
    min-width: 112px;
  }
  .clipped + .verb {
    padding-right: 8px;
  }
  .flag .clipped {
    flex-basis: 100%;
    contain: inline-size;
  }
}
@media (height < 480px) {
  .turn {
    min-height: 42px;
  }
}
@media (forced-colors: active) {
  .mine .flag {
    forced-color-adjust: none;
  }
}
</style>
