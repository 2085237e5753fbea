import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, expect, type Page } from "@playwright/test";
import { COMPANIES_CSV } from "./companies";
import { open, testWith } from "./fixtures";
import { ADMIN } from "./sign-in";

const PASSWORD = "another test password";

const test = testWith(COMPANIES_CSV, {
  EID_LOG_LEVEL: "debug",
  EID_TRUSTED_PROXIES: "127.0.0.1",
  EID_REQUESTS_PER_MINUTE: "20",
});

// The first makes the admin whom the others need.
test.describe.configure({ mode: "serial" });

async function signIn(page: Page, { email, password }: typeof ADMIN) {
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

async function choosePassword(page: Page, password: string, again = password) {
  await page.getByLabel(/^(New p|P)assword$/).fill(password);
  await page.getByLabel("Type it again").fill(again);
  await page.locator("form").getByRole("button").click();
}

async function openAccounts(page: Page) {
  page.on("dialog", (dialog) => dialog.accept());
  await open(page, "/admin/accounts");
  await signIn(page, ADMIN);
  await expect(page).toHaveURL("/admin/accounts");
}

async function followLink(browser: Browser, admin: Page) {
  const guest = await browser.newPage({ baseURL: admin.url() });
  await open(guest, await admin.getByLabel("One-time link").inputValue());
  await choosePassword(guest, PASSWORD);
  return guest;
}

test("the link printed at start makes the first admin, once, and stays out of the log", async ({ directory, page }) => {
  await open(page, "/admin");
  await expect(page.getByText("This directory has no admin yet.")).toBeVisible();
  await open(page, directory.setupLink);
  await page.getByLabel("E-mail").fill(ADMIN.email);
  await choosePassword(page, ADMIN.password, "a slip of the finger");
  await expect(page.getByText("The two passwords differ.")).toBeVisible();
  await choosePassword(page, "short");
  await expect(page.getByText("Password must be 10 to 128 characters.")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await choosePassword(page, ADMIN.password);
  await expect(page.getByRole("heading", { name: "Dashboard" })).toBeVisible();

  const [cookie] = await page.context().cookies();
  await page.goto(directory.setupLink);
  await expect(page.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
  expect(directory.log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: "info", method: "POST", path: "/api/admin/setup", status: 204 }),
  );
  for (const secret of [directory.setupLink.slice(-20), ADMIN.password, cookie?.value.slice(0, 20)]) {
    expect(directory.log.join("\n")).not.toContain(secret);
  }
});

test("signing in refuses a wrong password and leads to no other site, and signing out ends it", async ({ page }) => {
  await open(page, "/admin/sign-in?next=//127.0.0.1/admin/elsewhere");
  await signIn(page, { ...ADMIN, password: "a guess" });
  await expect(page.getByText("The e-mail address or the password is wrong.")).toBeVisible();
  await signIn(page, { ...ADMIN, email: ADMIN.email.toUpperCase() });
  await expect(page).toHaveURL("/admin");
  await open(page, "/admin");
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/admin/sign-in");
  expect((await page.request.get("/api/admin/dashboard/packs")).status()).toBe(401);
});

test("an editor who is invited chooses and changes a password, and a reset signs them out", async ({
  page,
  browser,
}) => {
  const email = "editor@directory.example";
  await openAccounts(page);
  await page.getByLabel("E-mail").fill(email);
  await page.getByRole("button", { name: "Add account" }).click();
  const editor = await followLink(browser, page);
  await expect(editor.getByRole("navigation", { name: "Admin" })).toContainText("Companies");
  await expect(editor.getByRole("navigation", { name: "Admin" })).not.toContainText("Accounts");
  await open(editor, "/admin/password");
  await editor.getByLabel("Current password").fill(PASSWORD);
  await choosePassword(editor, "a newer password");
  await expect(editor.getByText("Your password is changed")).toBeVisible();

  await open(page, "/admin/accounts");
  await page.getByRole("button", { name: `Reset password: ${email}` }).click();
  await expect(page.getByLabel("One-time link")).toBeFocused();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await editor.goto("/admin");
  await expect(editor).toHaveURL("/admin/sign-in");
  await page.getByRole("button", { name: `Remove: ${email}` }).click();
  await expect(page.getByRole("list", { name: "Accounts" })).not.toContainText(email);
  await editor.close();
});

test("a company's account begins at its own listing", async ({ directory, page, browser }) => {
  const [{ id, slug }] = (await (await page.request.get("/api/v1/search?limit=1")).json()).results;
  await openAccounts(page);
  await page.getByLabel("E-mail").fill("owner@company.example");
  await page.getByLabel("Role").selectOption("company");
  await page.getByLabel("Company's page").fill(`${directory.url}/companies/${slug}`);
  await page.getByRole("button", { name: "Add account" }).click();
  const owner = await followLink(browser, page);
  await expect(owner).toHaveURL(`/admin/companies/${id}`);
  await owner.close();
});

test("an API key is shown once, and can be revoked", async ({ page }) => {
  await openAccounts(page);
  await page.getByLabel("Key name").fill("<b>CRM</b>");
  await page.getByRole("button", { name: "Create key" }).click();
  const key = await page.getByLabel("New API key").inputValue();
  await open(page, "/admin/accounts");
  expect(await page.content()).not.toContain(key);
  await page.getByRole("button", { name: "Revoke: <b>CRM</b>" }).click();
  await expect(page.getByRole("list", { name: "Keys" })).toBeHidden();
});

test("eid admin adds an account, resets its password and keeps the last admin", async ({ directory, request }) => {
  const email = "second@directory.example";
  const passwordOf = async (...words: string[]) => /Password: (\S+)/.exec(await directory.run("admin", ...words))?.[1];
  const statusWith = async (password?: string) =>
    (await request.post("/api/admin/sign-in", { data: { email, password } })).status();
  const first = await passwordOf("create", email);
  expect(await statusWith(first)).toBe(204);
  const second = await passwordOf("reset-password", email);
  expect((await request.get("/api/admin/dashboard/packs")).status()).toBe(401);
  expect([await statusWith(first), await statusWith(second)]).toEqual([401, 204]);
  await directory.run("admin", "remove", email);
  await expect(directory.run("admin", "remove", ADMIN.email)).rejects.toThrow("last admin");
});

test("behind a proxy with TLS the cookie is Secure, and the origin is the public one", async ({ request }) => {
  const proxied = { Host: "suppliers.example", "X-Forwarded-Proto": "https" };
  const from = (Origin: string) => request.post("/api/admin/sign-in", { data: ADMIN, headers: { ...proxied, Origin } });
  expect((await from("http://suppliers.example")).status()).toBe(403);
  const headers = (await from("https://suppliers.example")).headers();
  expect(headers["set-cookie"]).toContain("; Secure");
  expect(headers).toHaveProperty("strict-transport-security");
});

test("a client that asks too often is refused, while another and this machine are not", async ({ request }) => {
  const from = (client: string) => request.get("/api/v1/health", { headers: { "X-Forwarded-For": client } });
  await expect.poll(async () => (await from("192.0.2.1")).status(), { intervals: [5] }).toBe(429);
  expect((await from("192.0.2.1")).headers()).toMatchObject({
    "retry-after": expect.any(String),
    "x-content-type-options": "nosniff",
  });
  await expect(await from("192.0.2.2")).toBeOK();
  for (let made = 0; made < 40; made++) await expect(await request.get("/api/v1/health")).toBeOK();
});
