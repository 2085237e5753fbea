import { expect, test } from "@playwright/test";
import { runOnServer } from "@/test/stores";
import { LACKS_POSTGRES, NO_POSTGRES, type TemporaryPostgres, temporaryPostgres } from "@/test/temporary-postgres";
import { type Directory, startDirectory } from "./directory";
import { companyCount } from "./fixtures";
import { beginImport, EVENTUALLY, keepSearching } from "./load";
import { ADMIN, signInAsAdmin } from "./sign-in";

test.skip(LACKS_POSTGRES, NO_POSTGRES);
test.describe.configure({ timeout: 240_000 });

let postgres: TemporaryPostgres;
let first: Directory;
let second: Directory;

test.beforeAll(async () => {
  test.setTimeout(240_000);
  postgres = await temporaryPostgres();
  // On a busy machine, loading may keep a process from its connection for longer than the default allows.
  const settings = { DATABASE_URL: `${postgres.url}?connect_timeout=100`, EID_TRUSTED_PROXIES: "127.0.0.1" };
  first = await startDirectory(settings);
  second = await startDirectory(settings);
});

test.afterAll(async () => {
  await Promise.all([first?.stop(), second?.stop()]);
  await postgres?.remove();
});

// Cookies take no notice of ports, so this session goes to both.
test.beforeEach(({ request }) => signInAsAdmin({ request }, first));

test("each of two processes shows its own writes at once, and then the other does", async ({ request }) => {
  for (const [name, writer, reader] of [
    ["Norvale", first, second],
    ["Quillon", second, first],
  ] as const) {
    const total = async ({ url }: Directory) =>
      (await (await request.get(`${url}/api/v1/search?product=${name}`)).json()).total;
    const created = await request.post(`${writer.url}/api/v1/listings`, { data: { profile: { name } } });
    expect(await total(writer)).toBe(1);
    await expect.poll(() => total(reader), EVENTUALLY).toBe(1);
    await request.delete(new URL(created.headers().location ?? "", writer.url).href);
    await expect.poll(() => total(reader), EVENTUALLY).toBe(0);
  }
});

test("a session is good in both, and ends in both", async ({ request }) => {
  const cookie = (await request.storageState()).cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
  const status = async ({ url }: Directory) =>
    (await fetch(`${url}/api/v1/listings/1`, { headers: { cookie } })).status;
  expect(await status(second)).not.toBe(401);
  await expect(await request.post(`${second.url}/api/admin/sign-out`)).toBeOK();
  expect(await status(first)).toBe(401);
});

test("wrong passwords count towards one limit", async ({ request }) => {
  const attempt = { data: { ...ADMIN, password: "not the password" }, headers: { "X-Forwarded-For": "203.0.113.9" } };
  const statuses = [];
  for (let count = 0; count < 12; count++) {
    statuses.push((await request.post(`${(count % 2 ? first : second).url}/api/admin/sign-in`, attempt)).status());
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429, 429]);
});

test("a job is done once", async () => {
  const sql = (text: string) => runOnServer(text, postgres.url).then(({ rows }) => rows);
  await sql("INSERT INTO job (kind, payload, due_at) SELECT 'import-sweep', '{}', now() FROM generate_series(1, 6)");
  await expect
    .poll(() => sql("SELECT state, attempt FROM job WHERE kind = 'import-sweep' AND key IS NULL"), {
      timeout: EVENTUALLY.timeout,
    })
    .toEqual(Array(6).fill({ state: "done", attempt: 1 }));
});

for (const mode of ["fast", "immediate"] as const) {
  test(`searches and an import recover from a restart of Postgres (${mode})`, async ({ request }) => {
    const [rows, before] = [10_000, await companyCount(first)];
    const readImport = await beginImport(request, first, mode, rows);
    // A search that finds nothing does not read the database.
    for (const each of [first, second]) await expect.poll(() => companyCount(each), EVENTUALLY).toBeGreaterThan(0);
    const loads = [first, second].map(keepSearching);
    const latest = () => loads.map(({ answers }) => answers.at(-1));
    try {
      await expect.poll(latest, EVENTUALLY).toEqual(["200", "200"]);
      await postgres.stop(mode);
      await expect.poll(latest, EVENTUALLY).toEqual(Array(2).fill("503 database_unreachable"));
      expect((await request.get(`${second.url}/api/v1/listings/1`)).status()).toBe(503);
      await postgres.start();
      await expect.poll(latest, EVENTUALLY).toEqual(["200", "200"]);
    } finally {
      await Promise.all(loads.map((load) => load.stop()));
    }
    expect(new Set(loads.flatMap(({ answers }) => answers))).toEqual(new Set(["200", "503 database_unreachable"]));
    await expect.poll(readImport, EVENTUALLY).toMatchObject({ state: "imported", counts: { rows, created: rows } });
    for (const each of [first, second]) await expect.poll(() => companyCount(each), EVENTUALLY).toBe(before + rows);
  });
}
