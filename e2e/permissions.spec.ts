import { readdirSync } from "node:fs";
import { type APIRequestContext, expect } from "@playwright/test";
import { packagePath } from "@/lib/paths";
import { COMPANIES_CSV } from "./companies";
import { testWith } from "./fixtures";
import { markPacksInstalled } from "./reference-packs";
import { ADMIN, signInAsAdmin } from "./sign-in";

/** The addresses that app/ answers, with their `[parameters]`. A new route is walked, and closed unless named below. */
function addressesOf(file: string): string[] {
  return readdirSync(packagePath("app"), { recursive: true, encoding: "utf8" })
    .filter((path) => `/${path}`.endsWith(`/${file}`))
    .map(
      (path) =>
        `/${path
          .split("/")
          .slice(0, -1)
          .filter((part) => !part.startsWith("("))
          .join("/")}`,
    )
    .sort();
}

const ROUTES = addressesOf("route.ts");
const PAGES = addressesOf("page.tsx");
const WRITES = ["POST", "PUT", "PATCH", "DELETE"];

const VISITOR_WRITES = ["POST /api/v1/submissions", "POST /api/v1/events"];
const DOORS = ["POST /api/admin/sign-in", "POST /api/admin/setup"];
/** These take a body, and store nothing. */
const QUESTIONS = /^POST \/api\/v1\/(classify|submissions\/preview)$/;
const OWN_ACCOUNT = ["POST /api/admin/password", "POST /api/admin/sign-out"];
const FOR_ADMINS =
  /^\S+ (\/api)?\/admin\/(accounts|keys|settings|backups|export)|^(PUT|POST|DELETE) \/api\/admin\/dashboard\/(name|logo|packs)/;

const isOpen = (call: string) => VISITOR_WRITES.includes(call) || DOORS.includes(call) || QUESTIONS.test(call);
const isStaffPage = (call: string) => /^GET \/admin(?!\/sign-in|\/setup)/.test(call);
const needsAccount = (call: string) =>
  isStaffPage(call) || (!isOpen(call) && (!call.startsWith("GET") || /\/api\/(admin|v1\/listings)/.test(call)));

/** In the name, product and address of every listing that is not published, and in no request. */
const SECRET = "Zyxwhisper";

interface Listing {
  id: number;
  slug: string;
}

interface Scene {
  hidden: Listing[];
  /** The published listing that `company` may edit. */
  own: Listing;
  editor: APIRequestContext;
  company: APIRequestContext;
  admin: APIRequestContext;
}

const test = testWith(COMPANIES_CSV).extend<object, { scene: Scene }>({
  scene: [
    async ({ directory, playwright }, use) => {
      // Were a guard broken, the walk would otherwise start a download.
      await directory.inDatabase(markPacksInstalled);
      const newContext = () => playwright.request.newContext({ baseURL: directory.url });
      const admin = await newContext();
      await signInAsAdmin({ request: admin }, directory);
      async function send(method: string, path: string, data?: object) {
        const response = await admin.fetch(path, { method, data });
        await expect(response).toBeOK();
        return response.json();
      }

      const hidden: Listing[] = [];
      for (const [at, status] of ["draft", "archived", "published"].entries()) {
        // The slug comes from the first name, so that asking for it does not echo the secret.
        const profile = { name: `Unlisted ${at}`, city: "Dayton", region: "OH", country: "US", sicCodes: ["3593"] };
        const { id, slug } = await send("POST", "/api/v1/listings", { profile, status: "published" });
        const secrets = {
          name: `Unlisted ${SECRET} ${at}`,
          street: `${at} ${SECRET} Road`,
          products: [{ name: `${SECRET} hydraulic cylinders` }],
        };
        await send("PUT", `/api/v1/listings/${id}`, { profile: { ...profile, ...secrets }, status });
        if (status === "published") await send("DELETE", `/api/v1/listings/${id}`);
        hidden.push({ id, slug });
      }
      await send("POST", "/api/v1/submissions", {
        profile: { name: `Unlisted ${SECRET} applicant`, city: "Dayton" },
        email: "applicant@company.example",
      });
      const [own] = (await send("GET", "/api/v1/search?sic=3593&location=Ohio")).results;

      async function accountOf(role: string, company?: string) {
        const email = `${role}@directory.example`;
        const { link } = await send("POST", "/api/admin/accounts", { email, role, company });
        const context = await newContext();
        await expect(
          await context.post("/api/admin/setup", { data: { ...ADMIN, email, token: link.split("=")[1] } }),
        ).toBeOK();
        return context;
      }
      await use({
        hidden,
        own,
        admin,
        editor: await accountOf("editor"),
        company: await accountOf("company", own.slug),
      });
    },
    { scope: "worker", timeout: 180_000 },
  ],
});

test.describe.configure({ timeout: 180_000 });

const EVERY_CALL = [
  ...[...PAGES, ...ROUTES].map((address) => `GET ${address}`),
  ...ROUTES.flatMap((address) => WRITES.map((method) => `${method} ${address}`)),
];

/** Makes a call about a listing, in each way that a route might take one. */
async function ask(as: APIRequestContext, call: string, { id, slug }: Listing, headers?: Record<string, string>) {
  const [method, address = ""] = call.split(" ");
  const parts: Record<string, string> = { id: `${id}`, slug, code: "3593", file: "companies-1.xml" };
  const path = address.replace(/\[+\.*(\w+)\]+/g, (_, name) => parts[name] ?? "1");
  const sought = { q: "unlisted", code: "3593", sic: "3593", text: "hydraulic cylinders", format: "csv" };
  const profile = { name: "Unlisted 0", city: "Dayton", region: "OH", country: "US" };
  const ways =
    method === "GET"
      ? [{ params: sought }, { params: { id, slug, slugs: slug, company: slug, format: "csv" } }]
      : [{ data: { id, ids: [id], slug, profile } }];
  const answers = [];
  for (const way of ways) {
    const response = await as.fetch(path, { method, headers, maxRedirects: 0, ...way });
    answers.push({
      status: response.status(),
      leaks: (await response.text()).toLowerCase().includes(SECRET.toLowerCase()),
    });
  }
  return answers;
}

/** What went wrong: a failure, a sight of a listing that is not published, or a closed call that was not refused. */
async function holesFor(
  as: APIRequestContext,
  calls: string[],
  listings: Listing[],
  isClosed: (call: string) => boolean,
  headers?: Record<string, string>,
) {
  const holes = new Set<string>();
  for (const call of calls) {
    const refusals = isStaffPage(call) ? [307, 404] : [401, 403, 404, 405];
    for (const listing of call.startsWith("GET") ? listings : listings.slice(0, 1)) {
      for (const { status, leaks } of await ask(as, call, listing, headers)) {
        if (leaks) holes.add(`${call} shows an unpublished listing`);
        // A 400 is no refusal: the route read the request before it asked who sent it.
        if (status >= 500 || (isClosed(call) && !refusals.includes(status))) holes.add(`${call} answers ${status}`);
      }
    }
  }
  return [...holes];
}

test("the walk can tell a hole: an admin sees the unpublished listings", async ({ scene: { admin, hidden } }) => {
  const calls = ["GET /admin/companies", "GET /api/v1/listings/[id]"];
  expect(EVERY_CALL).toEqual(expect.arrayContaining([...calls, ...VISITOR_WRITES, ...DOORS, ...OWN_ACCOUNT]));
  expect((await holesFor(admin, calls, hidden, () => true)).sort()).toEqual(
    calls.flatMap((call) => [`${call} answers 200`, `${call} shows an unpublished listing`]),
  );
});

test("a visitor sees no unpublished listing, and writes nothing but a submission or a usage event", async ({
  request,
  directory,
  scene,
}) => {
  const revisions = () => directory.inDatabase((prisma) => prisma.directoryState.findFirst());
  const before = await revisions();
  expect(await holesFor(request, EVERY_CALL, scene.hidden, needsAccount)).toEqual([]);
  // Nor does a published listing's own page, or its neighbours, lead to one.
  const aboutOne = EVERY_CALL.filter((call) => call.includes("["));
  expect(await holesFor(request, aboutOne, [scene.own], needsAccount)).toEqual([]);
  expect(await revisions()).toEqual(before);
});

test("a visitor who asks for a page without its layout is refused all the same", async ({ request, scene }) => {
  // What Next's router sends when it moves between two pages of the admin's layout.
  const tree = ["", { children: ["admin", { children: ["(staff)", { children: ["elsewhere", {}] }] }] }];
  const headers = { RSC: "1", "Next-Router-State-Tree": encodeURIComponent(JSON.stringify(tree)) };
  for (const page of PAGES.filter((page) => isStaffPage(`GET ${page}`))) {
    const answer = await (await request.get(page.replace(/\[\w+\]/g, `${scene.hidden[0]?.id}`), { headers })).text();
    expect(answer, page).toContain("NEXT_REDIRECT;replace;/admin/sign-in");
    expect(answer, page).not.toContain(SECRET);
  }
});

test("a company's account reaches its own listing, and nothing else of the staff's", async ({
  scene: { company, own, hidden },
}) => {
  const calls = EVERY_CALL.filter(
    (call) => needsAccount(call) && !OWN_ACCOUNT.includes(call) && call !== "GET /admin/password",
  );
  expect(await holesFor(company, calls, hidden.slice(0, 1), () => true)).toEqual([]);
  const mayOnOwn = /^(GET|PUT) (\/admin\/companies|\/api\/v1\/listings)\/\[id\]$/;
  const aboutOne = calls.filter((call) => call.includes("[") && !mayOnOwn.test(call));
  expect(await holesFor(company, aboutOne, [own], () => true)).toEqual([]);
  await expect(await company.get(`/api/v1/listings/${own.id}`)).toBeOK();
});

test("an editor reaches every page that the menu offers, and nothing that is for admins", async ({
  scene: { editor, own },
}) => {
  expect(
    await holesFor(
      editor,
      EVERY_CALL.filter((call) => FOR_ADMINS.test(call)),
      [own],
      () => true,
    ),
  ).toEqual([]);
  const menu = /<nav aria-label="Admin".*?<\/nav>/s.exec(await (await editor.get("/admin")).text())?.[0] ?? "";
  expect(menu).toContain("/admin/companies");
  for (const [, page = ""] of menu.matchAll(/href="([^"]+)"/g)) {
    expect((await editor.get(page, { maxRedirects: 0 })).status(), page).toBe(200);
  }
});

test("another site cannot write with an admin's cookie", async ({ scene: { admin, own } }) => {
  const writes = EVERY_CALL.filter((call) => !call.startsWith("GET") && (needsAccount(call) || DOORS.includes(call)));
  expect(await holesFor(admin, writes, [own], () => true, { Origin: "https://elsewhere.example" })).toEqual([]);
  expect(await holesFor(admin, OWN_ACCOUNT, [own], () => true, { "Sec-Fetch-Site": "same-site" })).toEqual([]);
});

test("an API key opens the published API alone, until it is revoked", async ({
  request,
  directory,
  scene: { own },
}) => {
  const headers = {
    Authorization: `Bearer ${(await directory.run("admin", "create-key", "CRM", "--role", "admin")).trim()}`,
  };
  const create = () => request.post("/api/v1/listings", { headers, data: { profile: { name: "Keyed Castings" } } });
  await expect(await create()).toBeOK();
  const staffCalls = EVERY_CALL.filter((call) => needsAccount(call) && call.includes("/admin"));
  expect(await holesFor(request, staffCalls, [own], () => true, headers)).toEqual([]);
  await directory.run("admin", "revoke-key", "CRM");
  expect((await create()).status()).toBe(401);
});

test("better-auth's own routes are not served", async ({ request }) => {
  for (const route of ["sign-up/email", "sign-in/email", "reset-password", "get-session"]) {
    expect((await request.post(`/api/auth/${route}`, { data: ADMIN })).status()).toBe(404);
  }
});

test("every page works under its content security policy, which stops a script that it did not write", async ({
  page,
  directory,
  scene: { own },
}) => {
  await signInAsAdmin(page, directory);
  const violations: string[] = [];
  await page.exposeFunction("violated", (what: string) => violations.push(`${page.url()} ${what}`));
  await page.addInitScript(
    'addEventListener("securitypolicyviolation", (e) => violated(e.violatedDirective + " " + e.blockedURI))',
  );
  const policies = new Set<string | undefined>();
  const addresses = [...PAGES, "/nowhere"].map((address) =>
    address.replace("[id]", `${own.id}`).replace("[slug]", own.slug).replace("[code]", "3593"),
  );
  for (const address of addresses) {
    policies.add((await page.goto(address))?.headers()["content-security-policy"]);
    await page.locator("next-route-announcer").waitFor({ state: "attached" });
  }
  expect(violations).toEqual([]);
  expect(policies.size).toBe(addresses.length);
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="document.title = 1">'),
  );
  await expect.poll(() => violations).toEqual([expect.stringContaining("script-src")]);
});
