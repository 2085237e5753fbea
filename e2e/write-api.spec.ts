import { expect } from "@playwright/test";
import { EDITING_OPERATIONS } from "@/lib/http/openapi/features/editing";
import { test } from "./editing-directory";

const creation = EDITING_OPERATIONS.find(({ id }) => id === "createListing");

test("an API key creates, reads, replaces and deletes a company", async ({ page, request }) => {
  const { key } = await (await page.request.post("/api/admin/keys", { data: { name: "ERP" } })).json();
  const headers = { Authorization: `Bearer ${key}` };
  const data = JSON.parse(creation?.example ?? "");
  expect((await request.post("/api/v1/listings", { data })).status()).toBe(401);
  const created = await request.post("/api/v1/listings", { headers, data });
  expect(created.status()).toBe(201);
  expect((await request.post("/api/v1/listings", { headers, data })).status()).toBe(409);

  const address = created.headers().location ?? "";
  const listing = await (await request.get(address, { headers })).json();
  expect(creation?.answer?.safeParse(listing).error).toBeUndefined();
  expect(listing).toMatchObject({ status: "published", profile: { region: "OH", employees: "50-99" } });
  for (const method of ["get", "put", "delete"] as const) expect((await request[method](address)).status()).toBe(401);

  const replace = (profile: object) => request.put(address, { headers, data: { version: listing.version, profile } });
  const replaced = await replace({ name: "Example Skids" });
  expect((await replaced.json()).profile).toMatchObject({ name: "Example Skids", employees: null });
  expect((await replace({ name: "Example Crates" })).status()).toBe(409);
  expect((await (await request.get(`/api/v1/companies/${listing.slug}`)).json()).name).toBe("Example Skids");

  expect((await (await request.delete(address, { headers })).json()).status).toBe("deleted");
  expect((await request.get(`/api/v1/companies/${listing.slug}`)).status()).toBe(404);
});

test("bad requests are refused with the field at fault", async ({ page: { request } }) => {
  for (const [data, field] of [
    [{ name: "Acme" }, "profile"],
    [{ profile: {} }, "profile.name"],
    [{ profile: { name: "Acme", zip: "45402" } }, "profile"],
    [{ profile: { name: "Acme", website: "javascript:alert(1)" } }, "profile.website"],
    [{ profile: { name: "Acme", products: "Pallets" } }, "profile.products"],
    [{ profile: { name: "Acme" }, industries: ["0000"] }, "industries"],
    [{ profile: { name: "Acme" }, status: "gone" }, "status"],
  ] as const) {
    const response = await request.post("/api/v1/listings", { data });
    expect([response.status(), Object.keys((await response.json()).error.fields)]).toEqual([400, [field]]);
  }
  expect((await request.get("/api/v1/listings/99999999999")).status()).toBe(400);
  expect((await request.delete("/api/v1/listings/999999")).status()).toBe(404);
  expect((await request.patch("/api/v1/listings/1")).headers().allow).toBe("GET, HEAD, PUT, DELETE");
});
