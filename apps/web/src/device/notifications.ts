import { preferences } from "./preferences.ts";

/** Browsers offer them only over HTTPS, or on localhost. */
export const CAN_NOTIFY = "Notification" in window && "serviceWorker" in navigator;

export async function askToNotify(): Promise<boolean> {
  return CAN_NOTIFY && (await Notification.requestPermission()) === "granted";
}

/** Tells someone who has asked for it, and who is looking at something else. Phones show these only through a service worker. */
export async function notifyIfAway(title: string): Promise<void> {
  if (!CAN_NOTIFY || !preferences.notifications || document.hasFocus() || Notification.permission !== "granted") return;
  await navigator.serviceWorker.register("/notifications.js");
  const registration = await navigator.serviceWorker.ready;
  await registration.showNotification(title, {
    body: "Operator Tactics: HVT",
    tag: "hvt",
    icon: "/icon-192.png",
    data: location.href,
  });
}
