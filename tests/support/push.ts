import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

/** A push service on loopback. Each of its subscriptions decrypts what it is sent, as a browser would. */
export async function standInService() {
  const inboxes = new Map();
  const http = createServer(async (request, response) => {
    const inbox = inboxes.get(request.url);
    const plain = ece.decrypt(await buffer(request), { version: "aes128gcm", ...inbox.secrets });
    inbox.calls.push({ ...JSON.parse(plain), headers: request.headers });
    const [status, headers] = inbox.answers.shift() ?? [201];
    if (status !== "never") response.writeHead(status, headers).end();
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${http.address().port}`;

  /** Put `[status, headers]` in its `answers` for anything but a 201. */
  function newInbox() {
    const [path, privateKey, authSecret] = [`/${inboxes.size}`, createECDH("prime256v1"), randomBytes(16)];
    const keys = { p256dh: privateKey.generateKeys("base64url"), auth: authSecret.toString("base64url") };
    const inbox = {
      subscription: { endpoint: origin + path, keys },
      secrets: { privateKey, authSecret },
      calls: [],
      answers: [],
      titles: () => inbox.calls.map(({ title }) => title),
    };
    inboxes.set(path, inbox);
    return inbox;
  }

  async function subscribe(device) {
    const inbox = newInbox();
    await device.api.request("PUT", "/api/me/push", { body: inbox.subscription });
    return inbox;
  }
  return { origin, newInbox, subscribe, close: () => void http.close().closeAllConnections() };
}
