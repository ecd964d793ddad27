import {
  deckDifferences,
  deckFileOf,
  deckFrom,
  parseDeck,
  sameJson,
  wholeDeckOf,
  type DeckFile,
  type WholeDeck,
} from "@hvt/rules";
import { refusalText } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";
import { useEventListener } from "@vueuse/core";
import { computed, inject, provide, reactive, shallowRef, type InjectionKey } from "vue";
import { browserStorage, tabStorage } from "../device/storage.ts";
import { NEW_DECK, OPEN_DECK_KEY, readOpenDeck, saveOpenDeck } from "../session/open-deck.ts";
import { provideDeck } from "../ui/deck.ts";
import { notify } from "../ui/notice.ts";

const STEPS = 200;
const PAST_KEY = "hvt.workshop.past";
/** Ten of the largest decks would fill half of a tab's storage. */
const STEPS_STORED = 10;

function storedPast(): DeckFile[] {
  const stored = tabStorage.get(PAST_KEY);
  return (Array.isArray(stored) ? stored : []).map(parseDeck).flatMap((read) => (read.ok ? read.value : []));
}

export function textFieldInUse(): Element | null {
  return document.activeElement?.closest("input[type=text], textarea") ?? null;
}

function createBench() {
  const file = shallowRef(readOpenDeck() ?? NEW_DECK);
  const past = shallowRef<readonly DeckFile[]>(storedPast());
  const future = shallowRef<readonly DeckFile[]>([]);
  /** All that is typed in one visit to a field is one step to undo. */
  let typingIn: Element | null = null;

  function show(next: DeckFile, before: readonly DeckFile[], after: readonly DeckFile[]): void {
    if (before !== past.value) {
      past.value = before.slice(-STEPS);
      tabStorage.set(PAST_KEY, before.slice(-STEPS_STORED));
    }
    [file.value, future.value, typingIn] = [next, after, null];
    saveOpenDeck(next);
  }

  function open(next: DeckFile): void {
    if (sameJson(next, file.value)) return;
    const field = textFieldInUse();
    show(next, field && field === typingIn ? past.value : [...past.value, file.value], []);
    typingIn = field;
  }

  /** A change that would leave no legal deck is not made, and the user is told why. */
  function change(next: WholeDeck): boolean {
    const checked = parseDeck(deckFileOf(next));
    // Read back, a card that is as printed but for an empty field is no longer stated.
    if (checked.ok) open(deckFileOf(wholeDeckOf(checked.value)));
    else notify(() => t("refused", { reason: refusalText(checked) }));
    return checked.ok;
  }

  function undo(): void {
    const last = past.value.at(-1);
    if (last) show(last, past.value.slice(0, -1), [file.value, ...future.value]);
  }

  function redo(): void {
    const [next, ...later] = future.value;
    if (next) show(next, [...past.value, file.value], later);
  }

  useEventListener("focusout", () => (typingIn = null));
  // Another tab has the workshop open too. Its deck is not stored again, which could overwrite a newer one.
  useEventListener("storage", ({ key }) => {
    const theirs = key === OPEN_DECK_KEY && readOpenDeck();
    if (!theirs || sameJson(theirs, file.value)) return;
    [past.value, future.value] = [[...past.value, file.value].slice(-STEPS), []];
    file.value = theirs;
  });

  const deck = computed(() => deckFrom(file.value));
  provideDeck(() => deck.value);
  return reactive({
    file,
    whole: computed(() => wholeDeckOf(file.value)),
    differences: computed(() => deckDifferences(deck.value)),
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    isSaved: computed(() => browserStorage.isSaved(OPEN_DECK_KEY)),
    // Before the first edit, nothing is saved for the print page to read.
    printPath: computed(() => (file.value === NEW_DECK ? "/print" : "/print/workshop")),
    open,
    change,
    undo,
    redo,
  });
}

/** The open deck, which is always legal and always saved, with the steps that led to it. */
export type Bench = ReturnType<typeof createBench>;
const BENCH: InjectionKey<Bench> = Symbol("bench");

export function provideBench(): Bench {
  const bench = createBench();
  provide(BENCH, bench);
  return bench;
}

export function useBench(): Bench {
  const bench = inject(BENCH);
  if (!bench) throw new Error("This component belongs inside the workshop.");
  return bench;
}
