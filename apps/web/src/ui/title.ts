import { toValue, watchEffect, type MaybeRefOrGetter } from "vue";

export function usePageTitle(title: MaybeRefOrGetter<string>): void {
  watchEffect(() => {
    document.title = [toValue(title), "Operator Tactics: HVT"].filter(Boolean).join(" · ");
  });
}
