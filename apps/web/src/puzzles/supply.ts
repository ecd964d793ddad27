import type { PuzzleWish } from "@hvt/solver/puzzles";
import { useEventListener } from "@vueuse/core";
import { onScopeDispose, proxyRefs, shallowRef } from "vue";
import { browserStorage } from "../device/storage.ts";
import { findPuzzle } from "../solver/solver.ts";
import { isOpen, progressFrom, tried, wishOf, type Progress } from "./progress.ts";

const KEY = "hvt.puzzles";
const stored = () => progressFrom(browserStorage.get(KEY));

function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This browser's progress, and the puzzles that follow from it. The next is sought while the present one is solved. */
export function useSupply() {
  const progress = shallowRef(stored());
  useEventListener("storage", () => (progress.value = stored()));

  let search: { wish: string; code: Promise<string>; abort: AbortController } | undefined;
  onScopeDispose(() => search?.abort.abort());

  function seek(wish: PuzzleWish): Promise<string> {
    const key = JSON.stringify(wish);
    if (search?.wish !== key) {
      search?.abort.abort();
      const abort = new AbortController();
      search = { wish: key, abort, code: findPuzzle(freshSeed(), wish, abort.signal) };
    }
    return search.code;
  }

  /** Stores a change that the puzzle with this code has made. Until its first try, a solve is expected. */
  function update(code: string, change: (before: Progress) => Progress): void {
    progress.value = change(stored());
    browserStorage.set(KEY, progress.value);
    void seek(wishOf(tried(progress.value, code, "right")));
  }

  /** The code of the puzzle that was left unfinished, if the last one was. */
  function unfinished(): string | undefined {
    const last = progress.value.visits.at(-1);
    return last && isOpen(last) ? last.code : undefined;
  }

  return proxyRefs({ progress, update, unfinished, next: () => seek(wishOf(progress.value)) });
}

export type Supply = ReturnType<typeof useSupply>;
