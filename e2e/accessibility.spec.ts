import { expectUsable } from "./accessible";
import { open, test } from "./fixtures";

const VIEWS = [
  "/",
  "/?industry=hydraulic+cylinders&sic=35",
  "/?industry=hydraulic+cylinders&location=Germany",
  "/companies/quillfeather-fluid-power-dayton",
  "/classify?text=wooden+pallets",
];

const SCREENS = [
  { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { colorScheme: "dark", viewport: { width: 360, height: 740 } },
] as const;

for (const screen of SCREENS) {
  test.describe(`${screen.colorScheme}, ${screen.viewport.width} px wide`, () => {
    test.use(screen);

    for (const address of VIEWS) {
      test(`${address} fits the screen, and axe finds nothing serious`, async ({ page }) => {
        await open(page, address);
        await expectUsable(page);
      });
    }
  });
}
