import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Allowance, EXPORTS_PER_HOUR } from "./allowance";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("counts a company once, and each client apart", async () => {
  const allowance = new Allowance(3);
  expect(await allowance.countContacts("a", [1, 2])).toBeUndefined();
  expect(await allowance.countContacts("a", [1, 2, 3])).toBeUndefined();
  expect(await allowance.countContacts("a", [4])).toMatchObject({ code: "too_many_contacts", status: 429 });
  expect(await allowance.countContacts("a", [3])).toBeUndefined();
  expect(await allowance.countContacts("b", [4])).toBeUndefined();
});

it("charges nothing for a refusal, and does not take the refused companies for seen", async () => {
  const allowance = new Allowance(3);
  expect((await allowance.countContacts("a", [1, 2, 3, 4]))?.message).toContain("you have 3 left");
  expect(await allowance.countContacts("a", [5, 6, 7])).toBeUndefined();
  expect(await allowance.countContacts("a", [1])).toBeDefined();
});

it("holds the limit for requests that come at once", async () => {
  const allowance = new Allowance(3);
  const refusals = await Promise.all([1, 2, 3, 4, 5].map((id) => allowance.countContacts("a", [id])));
  expect(refusals.filter(Boolean)).toHaveLength(2);
});

it("starts afresh when it said that it would", async () => {
  const allowance = new Allowance(1);
  await allowance.countContacts("a", [1]);
  vi.advanceTimersByTime(4 * 3600_000);
  expect(await allowance.countContacts("a", [2])).toMatchObject({ retryAfter: 20 * 3600 });
  vi.advanceTimersByTime(20 * 3600_000);
  expect(await allowance.countContacts("a", [2])).toBeUndefined();
});

it("limits a client's exports in an hour", async () => {
  const allowance = new Allowance(1);
  for (let made = 0; made < EXPORTS_PER_HOUR; made++) await allowance.countExport("a");
  await expect(allowance.countExport("a")).rejects.toMatchObject({ code: "too_many_exports", retryAfter: 3600 });
  await expect(allowance.countExport("b")).resolves.toBeUndefined();
});
