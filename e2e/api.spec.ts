import { expect } from "@playwright/test";
import { COMPANY_COUNT } from "./companies";
import { test } from "./fixtures";

test("health counts the companies, with security headers and no X-Powered-By", async ({ request }) => {
  expect(await (await request.get("/api/v1/health")).json()).toMatchObject({ status: "ok", companies: COMPANY_COUNT });
  for (const address of ["/", "/api/v1/health"]) {
    const headers = (await request.get(address)).headers();
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY" });
    expect(headers).not.toHaveProperty("x-powered-by");
  }
});

test("a search result's slug leads to the company", async ({ request }) => {
  const { results } = await (await request.get("/api/v1/search?industry=hydraulic+cylinders&location=Texas")).json();
  expect(results).toMatchObject([{ name: "Lone Mesa Hydraulics", city: "Houston", region: "TX", country: "US" }]);
  const company = await (await request.get(`/api/v1/companies/${results[0].slug}`)).json();
  expect(company).toMatchObject({ id: results[0].id, industries: [{ code: "3593", origin: "given" }] });
});

test("headings and classify answer with SIC codes", async ({ request }) => {
  const headings = await (await request.get("/api/v1/headings?q=wooden+skids&limit=1")).json();
  expect(headings.results).toMatchObject([{ code: "2448" }]);
  const classified = await request.post("/api/v1/classify", { data: { text: "wooden pallets", limit: 1 } });
  expect((await classified.json()).suggestions).toMatchObject([{ code: "2448" }]);
});

test("an empty query is answered", async ({ request }) => {
  expect((await (await request.get("/api/v1/search?industry=&limit=")).json()).total).toBe(COMPANY_COUNT);
  expect((await (await request.get("/api/v1/headings")).json()).results).toEqual([]);
  expect((await (await request.post("/api/v1/classify", { data: {} })).json()).decision).toBe("none");
});

const LONG = "steel ".repeat(1700).replaceAll(" ", "+");

const REFUSALS: [what: string, request: string, status: number, message: string, body?: string][] = [
  ["a 10,000-character search", `GET search?product=${LONG}`, 400, "at most 500 characters"],
  ["a 10,000-character heading query", `GET headings?q=${LONG}`, 400, "at most 500 characters"],
  ["a limit out of range", "GET search?limit=101", 400, "from 1 to 100"],
  ["a negative offset", "GET search?offset=-1", 400, "whole number"],
  ["an unknown model", "GET headings?q=skids&model=best", 400, "default, thesis, vector"],
  ["a repeated parameter", "GET search?sic=20&sic=35", 400, "only once"],
  ["a NUL in a parameter", "GET search?location=a%00", 400, "NUL"],
  ["bad percent-encoding in a parameter", "GET search?product=%E0%A4", 400, "percent-encoded"],
  ["bad percent-encoding in a path", "GET companies/%zz", 400, "percent-encoded"],
  ["an unknown slug", "GET companies/a%00", 404, "No company"],
  ["an unknown export format", "GET export?format=pdf", 400, "csv or xlsx"],
  ["51 slugs", `GET companies?slugs=${Array.from({ length: 51 }, (_, index) => index)}`, 400, "at most 50"],
  ["an export of companies that have gone", "GET export?slugs=nobody", 404, "None of these"],
  ["an unknown route", "DELETE nothing/here", 404, "No such route"],
  ["a wrong method", "GET classify", 405, "takes POST"],
  ["a method that no route takes", "TRACE search", 405, "TRACE"],
  ["no body", "POST classify", 400, "JSON object"],
  ["malformed JSON", "POST classify", 400, "JSON object", '{"text":'],
  ["JSON that is no object", "POST classify", 400, "JSON object", "null"],
  ["a field of the wrong type", "POST classify", 400, "must be text", '{"text":7}'],
  ["a NUL in a body", "POST classify", 400, "NUL", '{"text":"a\\u0000"}'],
  ["a body over 256 kB", "POST classify", 413, "256 kB", JSON.stringify({ text: "x".repeat(300_000) })],
];

for (const [what, line, status, message, body] of REFUSALS) {
  test(`${what} is refused in the one error shape`, async ({ request }) => {
    const [method, path] = line.split(" ");
    const response = await request.fetch(`/api/v1/${path}`, { method, data: body && Buffer.from(body) });
    expect(response.status()).toBe(status);
    expect(await response.json()).toMatchObject({
      error: { code: expect.any(String), message: expect.stringContaining(message) },
    });
  });
}
