import { t } from "@hvt/text/words/settings";

const LOOPBACK = /^(localhost|.*\.localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\])$/;

export function isOnlyHere(link: string): boolean {
  return LOOPBACK.test(new URL(link).hostname);
}

export function onlyHereText(): string {
  return t("link.onlyHere");
}
