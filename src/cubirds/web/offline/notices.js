// The service worker's part in Web Push: showing a notice that the server sent, and opening its table.

self.addEventListener("push", (event) => event.waitUntil(showNotice(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data.table));
});

/** Every notice is shown, since Safari ends the subscription of a site that keeps one back. */
async function showNotice({ id, table, language, title, body }) {
  const { registration } = self;
  const earlier = await registration.getNotifications({ tag: table });
  // A server that died while sending a notice leaves it to be sent again, and that must not ring twice.
  const renotify = !earlier.some(({ data }) => data?.id === id);
  const icon = `${registration.scope}static/art/icon-192.png`;
  await registration.showNotification(title, { body, icon, lang: language, tag: table, renotify, data: { id, table } });
}

async function openTable(table) {
  const address = `${self.registration.scope}t/${table}`;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address);
  await (tab ? tab.focus() : self.clients.openWindow(address));
}
