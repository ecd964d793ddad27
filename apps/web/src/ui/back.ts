import { nextTick, watch } from "vue";
import { keepUnsavedInHistory } from "../device/storage.ts";
import { pageOf, router } from "./router.ts";

const { history } = router.options;

/** How to close each thing that lies over the page, the topmost last. Each has an entry in the browser's history. */
let layers: (() => void)[] = [];
const entries = () => Number(history.state.layers ?? 0);

async function keepEntries(wanted: number): Promise<void> {
  while (entries() < wanted) history.push(history.location, { layers: entries() + 1 });
  if (entries() === wanted) return;
  await new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    history.go(wanted - entries(), false);
  });
  history.replace(router.currentRoute.value.fullPath);
}

// The browser goes back in its own time, so changes to the history wait for each other.
let changes = Promise.resolve();

function updateEntries(): void {
  // After a tick, a dialog that replaces another has opened, and takes over its entry.
  changes = changes
    .then(() => nextTick())
    .then(() => keepEntries(layers.length))
    .then(keepUnsavedInHistory);
}

history.listen((_to, _from, { delta }) => {
  if (delta >= 0 || -delta > layers.length) return;
  // The router hears of the same Back next, and would cancel a change of address that closing had begun.
  for (const close of layers.splice(delta).reverse()) queueMicrotask(close);
});

router.beforeEach(async (to, from) => {
  const leaving = pageOf(to) !== pageOf(from) && history.location !== to.fullPath;
  if (leaving) changes = changes.then(() => keepEntries(0));
  await changes;
});
router.afterEach(updateEntries);

/** While this is open, the browser's Back closes it and stays on the page. */
export function useCloseOnBack(close: () => void, isOpen: () => boolean = () => true): void {
  watch(
    isOpen,
    (open, _before, onCleanup) => {
      if (!open) return;
      layers.push(close);
      updateEntries();
      onCleanup(() => {
        layers = layers.filter((other) => other !== close);
        updateEntries();
      });
    },
    { immediate: true },
  );
}
