import { computed, reactive, ref, watch } from "vue";

export interface Pages<Row> {
  page: number;
  readonly size: number;
  readonly total: number;
  readonly rows: readonly Row[];
}

/** A long list, a page at a time. It goes back to the first page when `subject` changes. */
export function usePages<Row>(all: () => readonly Row[], size: number, subject: () => unknown): Pages<Row> {
  const list = computed(all);
  const wanted = ref(0);
  watch(subject, () => (wanted.value = 0));
  const page = computed({
    get: () => Math.max(0, Math.min(wanted.value, Math.ceil(list.value.length / size) - 1)),
    set: (next) => (wanted.value = next),
  });
  const rows = computed(() => list.value.slice(page.value * size, (page.value + 1) * size));
  return reactive({ page, size, total: computed(() => list.value.length), rows });
}
