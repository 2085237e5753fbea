import { describe, expect, it } from "vitest";
import { type GivenProfile, MOST_PRODUCTS } from "@/lib/directory/profile";
import { deleteCompanies, setStatus } from "@/lib/directory/status";
import { companyStore, firm, product } from "@/test/company-store";
import { resultsOf } from "./results";

describe("a row's result", () => {
  const store = companyStore("embedded");
  async function problems(profiles: GivenProfile[]) {
    const entries = profiles.map((profile, line) => ({ line, profile, flags: [] }));
    return resultsOf(entries, await store.save(profiles)).map(({ problem }) => problem);
  }

  it("says when buyers will not see its company", async () => {
    const rows = [firm("Acme"), firm("Beta"), firm("Zenith")];
    const [deleted, archived] = await store.ids(...rows);
    await deleteCompanies(store.prisma, [deleted], "admin");
    await setStatus(store.prisma, [archived], "archived", "admin");
    expect(await problems(rows)).toEqual([
      expect.stringContaining("deleted"),
      expect.stringContaining("unpublished"),
      "",
    ]);
  });

  it("says when its company has no room for its product", async () => {
    const most = Array.from({ length: MOST_PRODUCTS - 1 }, (_, n) => product(`Bolt ${n}`));
    const rows = [most, [product("Nut")], [product("Washer")]].map((products) => firm("Acme", { products }));
    expect(await problems(rows)).toEqual(["", "", expect.stringContaining("5,000 products")]);
    expect(await store.prisma.product.count()).toBe(MOST_PRODUCTS);
  });
});
