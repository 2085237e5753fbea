import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { OPERATIONS } from "@/lib/http/openapi/operations";
import { errorBody } from "@/lib/http/openapi/server-schemas";
import { packagePath } from "@/lib/paths";
import { expectUsable, SCREENS } from "./accessible";
import { ACIDS, COMPANY_COUNT, test } from "./buyer-directory";
import { open } from "./fixtures";

const PROFILE = `/companies/${ACIDS[0]}`;

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a profile shows its products' attributes, contacts, advertisement and source, and marks them up", async ({
    page,
  }) => {
    await page.goto(PROFILE);
    const region = (name: string) => page.getByRole("region", { name });
    await expect(region("Products and services").locator("dl > div", { hasText: "purity" })).toContainText("99.8%");
    await expect(region("Wants to buy")).toContainText("Molasses");
    await expect(region("Advertisement")).toContainText("Samples sent the same day.");
    await expect(region("Details")).toContainText(/Source\s*A trade register\s*Last confirmed/);
    await expect(page.getByRole("link", { name: "+1 207 555 0100" })).toHaveAttribute("href", "tel:+12075550100");
    const organization = JSON.parse((await page.locator("script[type='application/ld+json']").textContent()) ?? "");
    expect(organization).toMatchObject({ foundingDate: "1962", seeks: [{ itemOffered: { name: "Molasses" } }] });
    expect(organization.makesOffer[0].itemOffered.additionalProperty).toContainEqual(
      expect.objectContaining({ name: "purity" }),
    );
  });

  test("an unknown company's page says so", async ({ page }) => {
    expect((await page.goto("/companies/nobody"))?.status()).toBe(404);
    await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  });

  test("the footer leads to a reference of every route, whose links lead somewhere", async ({ page }) => {
    await page.goto("/classify");
    await page.getByRole("contentinfo").getByRole("link", { name: "API reference" }).click();
    for (const { method, path } of OPERATIONS) {
      await expect(
        page.getByRole("heading", { name: `${method.toUpperCase()} /api/v1${path}`, exact: true }),
      ).toBeVisible();
    }
    await expect(page.getByRole("region", { name: "Search for suppliers" })).toContainText("1 to 100 · 20 by default");
    await page.getByRole("link", { name: "SearchAnswer" }).click();
    await expect(page.locator(":target")).toContainText("relaxations");
  });
});

test("robots.txt leads to a sitemap of every company", async ({ request, directory }) => {
  const read = async (address: string) => (await request.get(address)).text();
  const addresses = (xml: string) => [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address ?? "");
  const index = /^Sitemap: (.+)$/m.exec(await read("/robots.txt"))?.[1] ?? "";
  expect(index).toBe(`${directory.url}/sitemap.xml`);
  const pages = (await Promise.all(addresses(await read(index)).map(read))).flatMap(addresses);
  expect(pages.filter((address) => address.includes("/companies/"))).toHaveLength(COMPANY_COUNT);
  expect(pages).toEqual(expect.arrayContaining([`${directory.url}/`, `${directory.url}${PROFILE}`]));
});

test("the OpenAPI document covers every route, and its references resolve", async ({ request }) => {
  const text = await (await request.get("/api/v1/openapi.json")).text();
  const { paths, components } = JSON.parse(text);
  const routes = readdirSync(packagePath("app/api/v1"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("route.ts"))
    .map((file) => `/${file.replace("/route.ts", "").replaceAll("[", "{").replaceAll("]", "}")}`);
  expect(Object.keys(paths).sort()).toEqual(routes.sort());
  const referred = [...text.matchAll(/"\$ref":"(.*?)"/g)].map(([, target]) => target);
  expect(new Set(referred)).toEqual(new Set(Object.keys(components.schemas).map((id) => `#/components/schemas/${id}`)));
});

test("real answers are what the document's schemas describe", async ({ request }) => {
  const searches = [
    "",
    "q=citric+acid,+purity+at+least+99.5%25,+within+300+miles+of+Boston",
    "product=citric+acid&location=Germany",
    "industry=bakeries&location=Portland&sic=20",
  ];
  const further: Record<string, string[]> = {
    search: searches,
    map: searches,
    suggest: ["q=acad", "field=location&q=port"],
    companies: [`slugs=${ACIDS},gone`],
  };
  for (const { id, method, path, answer, example = "" } of OPERATIONS.filter(({ needsKey }) => !needsKey)) {
    const address = `/api/v1${path.replace("{slug}", ACIDS[0]).replace("{code}", "2869")}`;
    for (const query of [example, ...(further[id] ?? [])]) {
      const response = await (method === "post"
        ? request.post(address, { data: JSON.parse(query) })
        : request.get(`${address}?${query}`));
      expect(response.status(), `${id} ${query}`).toBe(200);
      if (answer) expect(answer.safeParse(await response.json()).error?.issues, `${id} ${query}`).toBeUndefined();
    }
  }
  expect(errorBody.parse(await (await request.get("/api/v1/search?limit=0")).json()).error.fields).toHaveProperty(
    "limit",
  );
});

for (const [colorScheme, width] of SCREENS) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    for (const address of [
      "/shortlist",
      `/shortlist?slugs=${ACIDS},gone`,
      PROFILE,
      "/api-reference",
      "/companies/nobody",
    ]) {
      test(`${address} fits the screen, and axe finds nothing serious`, async ({ page }) => {
        await open(page, `/shortlist?slugs=${ACIDS}`);
        await page.getByRole("button", { name: "Add 3 to my shortlist" }).click();
        await open(page, address);
        await expect(page.getByText("Loading…")).toHaveCount(0);
        await expect(page.locator("[aria-busy]:not([aria-busy=false])")).toHaveCount(0);
        await expectUsable(page);
      });
    }
  });
}
