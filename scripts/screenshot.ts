// Remakes the pictures in docs/ from the sample listings. Run `npm run build` first.
import { chromium } from "@playwright/test";
import { EXAMPLES, SENTENCE_EXAMPLE } from "@/components/search/examples";
import { launchOptions } from "@/e2e/chromium";
import { startDirectory } from "@/e2e/directory";
import { signInAsAdmin } from "@/e2e/sign-in";
import { packagePath } from "@/lib/paths";

const TRANSITION_MS = 2000;

const searchAddress = (q: string): string => `/?${new URLSearchParams({ q })}`;

const options = launchOptions();
// Text without coloured fringes scales better, and makes a smaller file.
const browser = await chromium.launch({ ...options, args: [...(options.args ?? []), "--disable-lcd-text"] });
const directory = await startDirectory();
try {
  const page = await browser.newPage({ baseURL: directory.url, viewport: { width: 1280, height: 980 } });
  page.setDefaultTimeout(90_000);
  async function save(name: string, address: string, drawnLast: string): Promise<void> {
    await page.goto(address);
    await page.locator(drawnLast).first().waitFor();
    await page.waitForTimeout(TRANSITION_MS);
    await page.screenshot({ path: packagePath(`docs/${name}.png`) });
  }
  await save("screenshot", searchAddress(SENTENCE_EXAMPLE), "nav[aria-label=Broader]");
  await save("navigator", "/industries/3593", "[data-role=related]");
  // The dashboard needs some searches to report.
  for (const q of EXAMPLES) await page.request.get(searchAddress(q));
  await signInAsAdmin(page, directory);
  await save("dashboard", "/admin", "table");
} finally {
  await browser.close();
  await directory.stop();
}
