import { inLanguage } from "@hvt/text";
import { t } from "@hvt/text/words/trouble";
import { expect, onTestFinished, test, vi } from "vitest";
import { messageOf, notice, notifyRefusal } from "./notice.ts";
import { WordedError } from "./worded-error.ts";

test("a notice and an error follow a change of language", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  notifyRefusal({ ok: false, kind: "offline", error: "Offline." });
  const error = new WordedError(() => t("client.offline"));
  const shown = () => [notice.value.word(), messageOf(error)];
  expect(shown()).toEqual(Array(2).fill("You are offline, so nothing was sent."));
  expect(await inLanguage("de", shown)).toEqual(Array(2).fill(await inLanguage("de", () => t("client.offline"))));
});
