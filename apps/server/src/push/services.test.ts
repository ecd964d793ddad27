import { expect, test } from "vitest";
import { isKnownService } from "./services.ts";

test.each([
  "https://fcm.googleapis.com/fcm/send/abc",
  "https://jmt17.google.com/fcm/send/abc",
  "https://updates.push.services.mozilla.com/wpush/v2/abc",
  "https://web.push.apple.com/abc",
  "https://wns2-par02p.notify.windows.com/w/?token=abc",
])("%s is a browser's push service", (endpoint) => expect(isKnownService(endpoint)).toBe(true));

test.each([
  "http://fcm.googleapis.com/fcm/send/abc",
  "https://fcm.googleapis.com:8443/fcm/send/abc",
  "https://fcm.googleapis.com.example.com/abc",
  "https://fcm.googleapis.com@example.com/abc",
  "https://name:secret@fcm.googleapis.com/abc",
  "https://example.com/fcm.googleapis.com",
  "https://example.com\\.push.apple.com/abc",
  "https://example.com#.push.apple.com",
  "https://notpush.apple.com/abc",
  "https://storage.googleapis.com/abc",
  "https://localhost/abc",
  "https://192.0.2.1/abc",
  "https://[2001:db8::1]/abc",
  "fcm.googleapis.com",
  "",
])("%j is not", (endpoint) => expect(isKnownService(endpoint)).toBe(false));
