// Remakes the README's picture from the sample listings. Run `npm run build` first.
import { chromium } from "@playwright/test";
import { SENTENCE_EXAMPLE } from "@/components/search/examples";
import { launchOptions } from "@/e2e/chromium";
import { startDirectory } from "@/e2e/directory";
import { packagePath } from "@/lib/paths";

const browser = await chromium.launch(launchOptions());
const directory = await startDirectory();
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 860 }, deviceScaleFactor: 1.5 });
  await page.goto(`${directory.url}/?${new URLSearchParams({ q: SENTENCE_EXAMPLE })}`);
  await page.screenshot({ path: packagePath("docs/screenshot.png") });
} finally {
  await browser.close();
  await directory.stop();
}
