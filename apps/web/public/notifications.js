// This worker caches nothing. It shows what the server pushes, and opens the page of a notification that is tapped.

/** An open tab tells of a turn at once, and the server's word of the same turn follows within this time. */
const ECHO_MS = 30_000;

async function show({ title, body, path, lang }) {
  const [earlier] = await self.registration.getNotifications({ tag: path });
  await self.registration.showNotification(title, {
    body,
    lang,
    tag: path,
    renotify: !(Date.now() - earlier?.timestamp < ECHO_MS),
    icon: "/icon-192.png",
    data: new URL(path, self.location.origin).href,
  });
}

async function open(address) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === new URL(address).pathname);
  await (tab ? tab.focus() : self.clients.openWindow(address));
}

/** A push service may replace a subscription while no tab is open. */
async function renew({ newSubscription, oldSubscription }) {
  if (!newSubscription && !oldSubscription) return;
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription.options));
  const headers = { "content-type": "application/json" };
  await fetch("/api/me/push", { method: "PUT", headers, body: JSON.stringify(subscription) });
}

// Otherwise an earlier worker, which cannot show a push, would stay until every tab had closed.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
