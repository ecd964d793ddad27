import { language } from "@hvt/text";
import { computed, ref } from "vue";
import { preferences } from "./preferences.ts";

/** Browsers offer them only over HTTPS, or on localhost. */
export const CAN_NOTIFY = "Notification" in window && "serviceWorker" in navigator;

const isAllowed = () => CAN_NOTIFY && Notification.permission === "granted";
const allowed = ref(isAllowed());
// It may have been given or taken back in another tab, or in the browser's settings.
addEventListener("focus", () => (allowed.value = isAllowed()));

/** The player has asked for notifications, and the browser allows them. */
export const isNotifying = computed(() => preferences.notifications && allowed.value);
/** Subscribing to the browser's push service failed, so only an open tab can notify. */
export const needsOpenTab = ref(false);

/** Call it in answer to a press. False if the browser says no. */
export async function askToNotify(): Promise<boolean> {
  allowed.value = CAN_NOTIFY && (await Notification.requestPermission()) === "granted";
  return (preferences.notifications = allowed.value);
}

export async function notifyingWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/notifications.js");
  return navigator.serviceWorker.ready;
}

/**
 * Tells someone who has asked for it, and who is looking at something else. Phones show these only through a service
 * worker. It replaces any earlier notification about the same page, as the server's do.
 */
export async function notifyIfAway(title: string, path = location.pathname): Promise<void> {
  if (!preferences.notifications || document.hasFocus() || !isAllowed()) return;
  const options = { body: "Operator Tactics: HVT", tag: path, icon: "/icon-192.png", data: location.origin + path };
  await (await notifyingWorker()).showNotification(title, { ...options, lang: language() });
}

/** Takes away the notifications about a page that is now being looked at. */
export async function clearNotifications(path: string): Promise<void> {
  if (!isNotifying.value) return;
  for (const shown of await (await notifyingWorker()).getNotifications({ tag: path })) shown.close();
}
