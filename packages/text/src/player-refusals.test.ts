import { callsign, isGeneric, STANDARD_DECK } from "@hvt/rules";
import { expect, test } from "vitest";
import { clientRefusal } from "./client-refusals.ts";
import { playerRefusalText } from "./player-refusals.ts";
import { wireRefusal } from "./refusals.ts";
import { inLanguage } from "./translation/language.ts";

test.each([
  { kind: "move-ahead", values: { at: 20, length: 19 } },
  { kind: "out-of-order", values: { step: "deploy", awaited: "roll" } },
  { kind: "wrong-field", values: { field: "seed", wanted: "lower-hex", given: "7" } },
  { kind: "commitment-spent", values: { minutes: 30 } },
  { kind: "wrong-token" },
  { kind: "redis-unreachable" },
  { kind: "store-locked" },
])("a player is spared the technical words of $kind", (reason) => {
  const technical = /"|step|token|commitment|store|Redis/;
  expect(wireRefusal(reason).error).toMatch(technical);
  expect(playerRefusalText(wireRefusal(reason))).not.toMatch(technical);
});

test("a refusal that is written for players reaches them as it is", () => {
  expect(playerRefusalText(wireRefusal({ kind: "teammate-first" }))).toBe("Your teammate went first.");
});

test("a proxy's own words do not reach a player", () => {
  expect(playerRefusalText({ error: "upstream connect error" })).toMatch(/^The server is having trouble/);
});

test("a refusal is worded from its kind and values, in its reader's language", async () => {
  const refusal = wireRefusal({ kind: "too-many", values: { what: "codes", daily: true } });
  expect(refusal.error).toBe("Too many wrong codes from your network. Try again tomorrow.");
  expect(await inLanguage("de", () => playerRefusalText(refusal))).toBe(
    "Zu viele falsche Codes aus deinem Netzwerk. Versuch es morgen wieder.",
  );
});

test("the client's own refusal stays English, and is worded for its reader all the same", async () => {
  await inLanguage("es", () => {
    const refusal = clientRefusal("offline");
    expect(refusal.error).toBe("You are offline, so nothing was sent.");
    expect(playerRefusalText(refusal)).toBe("No tienes conexión, así que no se ha enviado nada.");
  });
});

test("a generic operator is named in the reader's language, unless the deck has renamed it", async () => {
  const { operators } = STANDARD_DECK;
  const id = operators.ids.find((each) => isGeneric(operators.get(each)) && callsign(STANDARD_DECK, each) === "Sniper");
  const told = (name) => inLanguage("ja", () => playerRefusalText({ kind: "operator-kia", values: { id, name } }));
  expect([await told("Sniper"), await told("Owl")]).toEqual(["スナイパーは戦死しています。", "Owlは戦死しています。"]);
});

test("a kind that only a newer server knows keeps its sentence", () => {
  expect(playerRefusalText({ kind: "new-kind", values: { most: 1 }, error: "Not today." })).toBe("Not today.");
});
