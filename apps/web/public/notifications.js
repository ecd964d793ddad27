// This worker caches nothing. It only brings the match to the front when its notification is tapped.
self.addEventListener("notificationclick", (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((tabs) => {
      const tab = tabs.find(({ url }) => url === notification.data);
      return tab ? tab.focus() : self.clients.openWindow(notification.data);
    }),
  );
});
