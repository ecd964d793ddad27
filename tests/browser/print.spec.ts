import { expect, test } from "../support/pages.ts";
import { wordiestDeck } from "../support/wordy-deck.ts";

const MM = 96 / 25.4;

test("the wordiest deck prints on poker-size cards, with nothing clipped and its full text in the notes", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const page = await visitor();
  const deck = wordiestDeck("W");
  await page.goto(`${server.url}/print/${await server.api.publishDeck(deck)}?only=changed&paper=a4`);
  await expect(page.locator("[data-note]")).toHaveCount(4);
  const note = page.locator("[data-note=wordy-challenge]");
  for (const { text } of deck.challenges[0].variables) await expect(note).toContainText(text);
  await page.evaluate(() => document.fonts.ready);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { level: 1 })).toBeHidden();
  const cards = await page.locator("[data-card]").evaluateAll((all) =>
    all.map((card) => ({
      spills: card.scrollHeight > card.clientHeight || card.scrollWidth > card.clientWidth,
      box: card.parentElement.getBoundingClientRect().toJSON(),
    })),
  );
  expect(cards.map(({ spills, box }) => [spills, (box.width / MM).toFixed(1), (box.height / MM).toFixed(1)])).toEqual(
    Array(5).fill([false, "63.5", "88.9"]),
  );
});

test("the workshop's deck makes one Letter page for each side, and follows an edit in another tab", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const page = await visitor();
  await page.goto(`${server.url}/print/workshop?only=changed&paper=letter&backs=yes&ink=low`);
  await expect(page.getByRole("alert")).toContainText("No deck is open");

  const other = await page.context().newPage();
  await other.goto(`${server.url}/credits`);
  const scenarios = Array.from({ length: 9 }, (_, index) => ({ id: `raid-${index}`, name: `<b>Raid</b> ${index}` }));
  const draft = JSON.stringify({ deck: 1, name: "Raids", scenarios });
  await other.evaluate((json) => localStorage.setItem("hvt.workshop", json), draft);
  await expect(page.locator("[data-card=raid-8]")).toContainText("<b>Raid</b> 8");

  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[.*?\]/g)).toEqual(Array(4).fill("/MediaBox [0 0 612 792]"));
});
