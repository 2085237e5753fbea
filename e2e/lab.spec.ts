import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { field, open, test } from "./fixtures";

test("two words are compared from the keyboard, and Back restores the last pair", async ({ page }) => {
  await open(page, "/lab?a=car&b=bicycle");
  await expect(page.getByRole("img", { name: /meet at wheeled vehicle/ })).toBeVisible();
  await field(page, "Second word").fill("automobiles");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/lab?a=car&b=automobiles");
  await expect(page.getByRole("row", { name: /Jiang-Conrath/ })).toContainText("30.000");
  await page.goBack();
  await expect(field(page, "Second word")).toHaveValue("bicycle");
});

test("the lab names a word that it does not know", async ({ page }) => {
  await page.goto("/lab?a=car&b=qwzx");
  await expect(page.getByText('WordNet does not have "qwzx"')).toBeVisible();
});

test("a sentence's nouns get the senses that fit it", async ({ page }) => {
  await open(page, "/lab/senses");
  await page.getByRole("link", { name: /heron/ }).click();
  await expect(
    page
      .getByRole("list", { name: "Nouns" })
      .getByText(/long-necked wading bird/)
      .first(),
  ).toBeVisible();
});

test("both models show their parse and the grounds for a heading's score", async ({ page }) => {
  await page.goto("/lab/headings?q=quality+wooden+pallets");
  await expect(page.getByRole("region", { name: "Default model" })).toContainText(/Set asidequality.*SIC 2448.*covers/);
  await expect(page.getByRole("region", { name: "Thesis model" })).toContainText(/Core termspallets.*Head noun/);
});

test("the API scores a pair, names an unknown word and refuses an unknown measure", async ({ request }) => {
  const ask = async (query: string) => (await request.get(`/api/v1/similarity?${query}`)).json();
  expect(await ask("a=car&b=automobile&measure=dice")).toMatchObject({ score: 1, unknown: [] });
  expect(await ask("a=car&b=qwzx")).toMatchObject({ score: 0, unknown: ["qwzx"] });
  expect((await ask("a=car&b=bus&measure=cosine")).error.fields.measure).toContain("jiang-conrath");
  expect((await ask("a=car")).error.fields).toHaveProperty("b");
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`the panels fit ${width} px in ${colorScheme}, and axe finds nothing`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const panel of [
      "?a=car&b=bicycle",
      "/senses?text=The+crane+lifted+steel+beams",
      "/headings?q=pumps+and+valves",
    ]) {
      await open(page, `/lab${panel}`);
      expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}
