import { describe, expect, it } from "vitest";
import { companyStore, firm, writer } from "@/test/company-store";
import { STORE_KINDS } from "@/test/stores";
import { companyBySlug } from "../read-companies";
import { readState } from "../state";
import { reviewCounts, reviewQueue } from "./queue";
import { type Decision, resolveReviews } from "./resolve";
import { submit } from "./submit";

describe.each(STORE_KINDS)("the review queue on %s", (kind) => {
  const store = companyStore(kind);
  const { save, ids, read, edit, queue } = store;
  async function decideFirst(decision: Partial<Decision> = {}) {
    const [{ id }] = await queue();
    return resolveReviews(store.prisma, [{ id, action: "accept", ...decision }], writer);
  }

  it("puts people first and then the most doubtful, in pages", async () => {
    await save([firm("Lost", { city: "Qwzx" }), firm("Guessed", { sicCodes: [] })]);
    await save([firm("Unfiled")], { fileCompany: () => ({ filings: [], unknownCodes: ["SIC 0000"] }) });
    await save([firm("Sample", { sicCodes: [] })], { isSample: true });
    await submit(store.prisma, { kind: "submission", profile: firm("Newcomer") });
    const first = await reviewQueue(store.prisma, { limit: 2 });
    const second = await reviewQueue(store.prisma, { limit: 2, after: first.next ?? "" });
    const names = [...first.items, ...second.items].map(({ company, proposal }) => (company ?? proposal)?.name);
    expect([names, second.next]).toEqual([["Newcomer", "Unfiled", "Guessed", "Lost"], null]);
    expect((await reviewQueue(store.prisma, { kind: "place", limit: 9 })).items).toHaveLength(1);
    expect(await reviewCounts(store.prisma)).toMatchObject({ submission: 1, code: 2, place: 1, duplicate: 0 });
    await expect(reviewQueue(store.prisma, { limit: 2, after: "x" })).rejects.toMatchObject({
      code: "invalid_request",
    });
  });

  it("settles a code and a place for good", async () => {
    const row = firm("Acme", { city: "Daytn", sicCodes: [] });
    const [id] = await ids(row);
    await decideFirst({ code: "3593" });
    await decideFirst({ place: { city: "Dayton" } });
    await save([{ ...row, description: "Pallets" }]);
    expect(await read(id)).toMatchObject({
      city: "Dayton",
      latitude: 39.759,
      industries: [{ code: "3593", origin: "admin" }],
    });
    expect(await queue()).toEqual([]);
  });

  it("closes a doubt that a later file settles", async () => {
    await save([firm("Acme", { sicCodes: [] })]);
    expect(await queue()).toHaveLength(1);
    await save([firm("Acme")]);
    expect(await queue()).toEqual([]);
  });

  it("merges three of a kind in one go, into the oldest", async () => {
    const [oldest] = await ids(firm("Acme Inc"), firm("Acme LLC"), firm("Acme Ltd"));
    const decisions = (await queue()).map(({ id }) => ({ id, action: "accept" as const }));
    expect((await resolveReviews(store.prisma, decisions, writer)).failed).toEqual([]);
    expect([(await read(oldest)).formerNames, await queue()]).toEqual([["Acme LLC", "Acme Ltd"], []]);
  });

  it("does not ask again about a pair that was told apart", async () => {
    const rows = [firm("Acme Inc"), firm("Acme LLC")];
    await save(rows);
    await decideFirst({ action: "reject" });
    await save(rows);
    expect([await store.prisma.company.count({ where: { status: "published" } }), await queue()]).toEqual([2, []]);
  });

  it("publishes a submission or a draft only when it is approved, and shows the samples until then", async () => {
    await submit(store.prisma, { kind: "submission", profile: firm("Acme"), email: "a@acme.example" });
    await save([firm("Beta"), firm("Zenith")], { status: "draft" });
    expect(await companyBySlug(store.prisma, "beta-dayton")).toBeUndefined();
    expect(await readState(store.prisma)).toMatchObject({ hasRealListings: false });
    for (const action of ["accept", "accept", "reject"] as const) await decideFirst({ action });
    const found = await Promise.all(
      ["acme", "beta", "zenith"].map((name) => companyBySlug(store.prisma, `${name}-dayton`)),
    );
    expect(found.map(Boolean)).toEqual([true, true, false]);
    expect(await readState(store.prisma)).toMatchObject({ hasRealListings: true });
  });

  it("does not let a submission overwrite a listing unless the reviewer names it", async () => {
    const [id] = await ids(firm("Acme"));
    await submit(store.prisma, { kind: "submission", profile: firm("Acme", { phone: "555 0100" }) });
    expect((await decideFirst()).failed).toMatchObject([{ message: expect.stringContaining("same company as Acme") }]);
    expect(await queue()).toMatchObject([{ other: { id, phone: null } }]);
    await decideFirst({ keepId: id });
    expect(await read(id)).toMatchObject({ phone: "555 0100" });
  });

  it("applies a correction without undoing an edit made meanwhile", async () => {
    const [id] = await ids(firm("Acme"));
    await submit(store.prisma, { kind: "correction", companyId: id, profile: firm("Acme", { phone: "555 0100" }) });
    await edit(id, { yearFounded: 1987 });
    expect(await queue()).toMatchObject([{ proposedFields: ["phone"], company: { phone: null } }]);
    await decideFirst();
    expect(await read(id)).toMatchObject({ phone: "555 0100", yearFounded: 1987 });
  });

  it("makes one correction of drafts of a listed company", async () => {
    const [id] = await ids(firm("Acme"));
    for (const phone of ["555 0100", "555 0199"]) await save([firm("Acme", { phone })], { status: "draft" });
    expect(await queue()).toMatchObject([{ kind: "correction", proposal: { name: "Acme", phone: "555 0199" } }]);
    expect(await read(id)).toMatchObject({ phone: null, status: "published" });
  });

  it("refuses a report that says nothing, or is of a company that the public cannot see", async () => {
    const [listed] = await ids(firm("Acme"));
    const [draft] = await save([firm("Beta")], { status: "draft" });
    await expect(submit(store.prisma, { kind: "report", companyId: listed })).rejects.toMatchObject({
      code: "invalid_request",
    });
    await expect(
      submit(store.prisma, { kind: "report", companyId: draft.id, message: "Closed" }),
    ).rejects.toMatchObject({ code: "not_found" });
  });
});
