import { t } from "@hvt/text/words/settings";
import { isIOS } from "@vueuse/core";
import { askToNotify, CAN_NOTIFY } from "../device/notifications.ts";
import { notify } from "./notice.ts";

/** iOS offers notifications only to a site that is opened from the Home Screen. */
export const NEEDS_HOME_SCREEN = !CAN_NOTIFY && isSecureContext && isIOS;

export const homeScreenText = (): string => t("notify.homeScreen");
export const openTabText = (): string => t("notify.openTab");

export async function turnOnNotifications(): Promise<void> {
  if (await askToNotify()) return;
  notify(() => t("notify.denied"));
}
