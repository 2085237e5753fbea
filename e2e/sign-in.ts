import { expect, type Page } from "@playwright/test";
import type { Directory } from "./directory";

export const ADMIN = { email: "admin@directory.example", password: "a long test password" };

const withAdmin = new WeakSet<Directory>();

/** Gives the page and its `request` an admin's session. The first call for a directory uses up its setup link. */
export async function signInAsAdmin(page: Pick<Page, "request">, directory: Directory) {
  const token = new URL(directory.setupLink).searchParams.get("token");
  const route = withAdmin.has(directory) ? "sign-in" : "setup";
  await expect(await page.request.post(`${directory.url}/api/admin/${route}`, { data: { ...ADMIN, token } })).toBeOK();
  withAdmin.add(directory);
}
