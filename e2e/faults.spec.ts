import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { lockHolder } from "@/lib/db/folder-lock";
import { type Directory, startDirectory } from "./directory";
import { companyCount } from "./fixtures";
import { beginImport, EVENTUALLY, keepSearching } from "./load";
import { signInAsAdmin } from "./sign-in";

test.describe.configure({ mode: "serial", timeout: 240_000 });

let directory: Directory;

test.beforeAll(async () => {
  test.setTimeout(120_000);
  directory = await startDirectory();
});
test.afterAll(() => directory.stop());
test.beforeEach(({ request }) => signInAsAdmin({ request }, directory));

test("a second start on the data folder is refused, and the first serves on", async ({ request }) => {
  await expect(directory.run("start")).rejects.toThrow(new RegExp(`already serving .*process ${directory.pid}`));
  await expect(await request.get(`${directory.url}/api/v1/search`)).toBeOK();
});

test("searches and an import recover when the embedded database is killed", async ({ request }) => {
  const rows = 3000;
  const readImport = await beginImport(request, directory, "killed", rows);
  const load = keepSearching(directory);
  try {
    await expect.poll(() => load.answers, EVENTUALLY).toContain("200");
    process.kill(Number(lockHolder(directory.dataDir, "host")), "SIGKILL");
    await expect.poll(readImport, EVENTUALLY).toMatchObject({ state: "imported", counts: { rows, created: rows } });
  } finally {
    await load.stop();
  }
  expect(load.answers.filter((answer) => answer !== "200" && answer !== "503 database_unreachable")).toEqual([]);
  expect(load.answers.at(-1)).toBe("200");
  await expect.poll(() => companyCount(directory), EVENTUALLY).toBe(rows);
});

test("SIGTERM lets a request finish, and leaves no child", async ({ request }) => {
  await beginImport(request, directory, "stopped", 20_000);
  const children = execFileSync("pgrep", ["-P", `${directory.pid}`], { encoding: "utf8" }).match(/\d+/g) ?? [];
  expect(children).toContain(lockHolder(directory.dataDir, "host"));
  expect(children.length, "the database and a job's worker").toBeGreaterThan(1);

  const headers = { "Content-Type": "application/json", Expect: "100-continue" };
  const inHand = httpRequest(`${directory.url}/api/v1/classify`, { method: "POST", headers });
  await once(inHand, "continue");
  const stopped = directory.stop();
  await expect.poll(() => companyCount(directory).catch(() => "refused"), EVENTUALLY).toBe("refused");
  const [response] = await once(inHand.end(JSON.stringify({ text: "wood pallets", limit: 1 })), "response");
  expect(await json(response)).toMatchObject({ suggestions: [{ code: "2448" }] });

  expect(await stopped).toBe(0);
  for (const child of children) expect(() => process.kill(Number(child), 0)).toThrow("ESRCH");
});
