import { shallowRef } from "vue";
import type { Router } from "vue-router";

/** The file that was last chosen or dropped. It never leaves the browser. */
export const openedFile = shallowRef<File | null>(null);

/** A record can be dropped on any page but a live table, where a stray drop must not pull a player away. */
export function acceptDroppedFiles(router: Router): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (router.currentRoute.value.path.startsWith("/m/")) return;
    openedFile.value = file;
    void router.push("/replay");
  });
}
