import { language } from "@hvt/text";
import { useEventListener } from "@vueuse/core";
import { watch } from "vue";
import { CAN_NOTIFY, isNotifying, needsOpenTab, notifyingWorker } from "../device/notifications.ts";
import { account, me } from "./player.ts";

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));

async function subscribe(): Promise<void> {
  const [{ pushManager }, key] = await Promise.all([notifyingWorker(), account.pushKey().then(bytesOf)]);
  const earlier = await pushManager.getSubscription();
  // A site whose database has been replaced has another key.
  if (earlier && String(new Uint8Array(earlier.options.applicationServerKey ?? [])) !== String(key))
    await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  await account.subscribe({ endpoint: endpoint ?? "", keys: { p256dh, auth }, language: language() });
}

/** Either half is enough to stop the notifications. */
async function unsubscribe(): Promise<void> {
  const inBrowser = async () => (await (await notifyingWorker()).pushManager.getSubscription())?.unsubscribe();
  await Promise.allSettled([inBrowser(), account.unsubscribe()]);
}

let changes = Promise.resolve();

/** One change at a time, so that a switch which is pressed twice ends as it was left. */
function bringInLine(): void {
  changes = changes
    .then(isNotifying.value ? subscribe : unsubscribe)
    .then(() => void (needsOpenTab.value = false))
    .catch(() => void (needsOpenTab.value = true));
}

/** Keeps the server told where to push this browser's notifications and in which language, for whoever its player is. */
export function keepPushSubscribed(): void {
  if (!CAN_NOTIFY) return;
  watch(
    () => isNotifying.value && me.value?.id,
    (player, before) => (player || (before && !isNotifying.value)) && bringInLine(),
    { immediate: true },
  );
  watch(language, () => isNotifying.value && me.value && bringInLine());
  useEventListener(["online", "focus"], () => needsOpenTab.value && me.value && bringInLine());
}
