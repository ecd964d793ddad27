import { DESKTOP, expect, PHONE, press, test } from "../support/pages.ts";

const chat = (page) => page.getByRole("dialog").getByRole("log").getByRole("paragraph");

test("two players at one table each read their own language, and one changes it in mid-match", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const mara = await visitor({ ...DESKTOP, locale: "de-DE" });
  const ren = await visitor({ ...PHONE, locale: "ja-JP" });
  await mara.goto(server.url);
  await press(mara, "Gegen Freunde");
  await press(mara, "Raum öffnen");
  await ren.goto(await mara.getByRole("textbox", { name: "Einladungslink" }).inputValue());
  await expect(ren.getByRole("heading", { level: 1 })).toContainText("プレイヤー1");
  await ren.getByLabel("あなたの名前").fill("Ren");
  await press(ren, "席に着く");

  await press(ren, "チャット");
  await press(mara, "Chat");
  await press(mara, "Viel Glück");
  await expect(chat(ren)).toHaveText(["プレイヤー1 よろしくお願いします"]);
  await press(ren, "ありがとう");
  await expect(chat(mara)).toHaveText(["Du Viel Glück", "Ren Danke"]);

  await press(mara, "Schließen");
  await mara.evaluate(() => (window.isSamePage = true));
  await press(mara, "Sprache");
  await mara.getByRole("radio", { name: "Español" }).check();
  await press(mara, "Cerrar");
  await press(mara, "Chat");
  await expect(chat(mara)).toHaveText(["Tú Buena suerte", "Ren Gracias"]);
  expect(await mara.evaluate(() => window.isSamePage)).toBe(true);

  await mara.reload();
  await expect(mara.getByRole("list", { name: "Jugadores" })).toContainText("en línea");
  await expect(mara.locator("html")).toHaveAttribute("lang", "es");
  await expect(chat(ren)).toHaveText(["プレイヤー1 よろしくお願いします", "あなた ありがとう"]);
});
