import { describe, expect, it } from "vitest";
import { companyStore, firm, product, writer } from "@/test/company-store";
import { STORE_KINDS } from "@/test/stores";
import { editCompany } from "./edit";
import { historyOf } from "./history";
import { listCompanies } from "./list-companies";
import { mergeCompanies, redirectOf } from "./merge-companies";
import { companyBySlug } from "./read-companies";
import { revertChange } from "./revert";
import { deleteCompanies, restoreCompanies, setStatus } from "./status";
import { undoImport } from "./undo-import";

describe.each(STORE_KINDS)("a person's changes on %s", (kind) => {
  const store = companyStore(kind);
  const { save, outcomes, ids, read, edit, queue } = store;
  const names = async (query = {}) =>
    (await listCompanies(store.prisma, { limit: 50, ...query })).companies.map(({ name }) => name);

  describe("an edit", () => {
    it("outlasts the file that it corrects, until its field is released", async () => {
      const row = firm("Acme", { phone: "555 0100" });
      const [id] = await ids(row);
      await edit(id, { name: "Zenith", phone: null }, { industries: ["3594"] });
      const [again] = await save([{ ...row, email: "a@acme.example" }]);
      expect(again).toMatchObject({ id, outcome: "updated", keptCorrections: ["name", "phone"] });
      expect(await read(id)).toMatchObject({
        name: "Zenith",
        phone: null,
        industries: [{ code: "3594", origin: "admin" }],
      });
      await edit(id, {}, { releasedFields: ["phone"], industries: [] });
      await save([row]);
      expect(await read(id)).toMatchObject({
        name: "Zenith",
        phone: "555 0100",
        industries: [{ code: "3593", origin: "given" }],
      });
    });

    it("joins another made at the same time, unless both change one field", async () => {
      const [id] = await ids(firm("Acme"));
      const form = await read(id);
      const send = (fields: object, actor: string) =>
        editCompany(store.prisma, { id, version: form.version, profile: { ...form, ...fields } }, { ...writer, actor });
      await Promise.all([send({ phone: "555 0100" }, "first"), send({ yearFounded: 1987 }, "second")]);
      await expect(send({ phone: "555 0199", email: "a@acme.example" }, "third")).rejects.toMatchObject({
        code: "conflict",
        message: expect.stringContaining("first changed the phone"),
      });
      expect(await read(id)).toMatchObject({ phone: "555 0100", yearFounded: 1987, email: null });
    });

    it("creates a company, but not one that is there, nor under a code that is none", async () => {
      const create = (name: string, industries?: string[]) =>
        editCompany(store.prisma, { profile: firm(name), industries }, writer);
      expect(await create("Acme", ["35"])).toMatchObject({
        slug: "acme-dayton",
        industries: [{ code: "35", origin: "admin" }],
      });
      await expect(create("Acme Inc")).rejects.toMatchObject({ code: "conflict" });
      await expect(create("Zenith", ["3591"])).rejects.toMatchObject({ code: "invalid_request" });
    });

    it("is in the history with each field's before and after, and can be reverted", async () => {
      const [id] = await ids(firm("Acme"));
      const { version } = await edit(id, { phone: "555 0100" });
      await edit(id, { city: "Akron" });
      const page = await historyOf(store.prisma, id, { limit: 2 });
      expect(page.entries).toMatchObject([
        { actor: "admin", kind: "edited", fields: [{ field: "city", before: "Dayton", after: "Akron" }] },
        { fields: [{ field: "phone", before: null, after: "555 0100" }] },
      ]);
      expect(await historyOf(store.prisma, id, { after: page.next ?? 0 })).toMatchObject({
        entries: [{ kind: "created" }],
        next: null,
      });
      expect(await revertChange(store.prisma, id, version, writer)).toMatchObject({ phone: null, city: "Akron" });
    });
  });

  it("keeps a deleted company from imports and the public until it is restored as it was", async () => {
    const [id] = await ids(firm("Acme"));
    await setStatus(store.prisma, [id], "draft", "admin");
    expect(await save([firm("Acme")])).toMatchObject([{ status: "draft" }]);
    await deleteCompanies(store.prisma, [id], "admin");
    expect(await save([firm("Acme Inc", { phone: "555 0100" })])).toMatchObject([
      { outcome: "unchanged", status: "deleted" },
    ]);
    expect([await names(), await names({ status: "deleted" })]).toEqual([[], ["Acme"]]);
    await expect(edit(id, { phone: "555 0100" })).rejects.toMatchObject({ code: "conflict" });
    expect(await restoreCompanies(store.prisma, [id], "admin")).toBe(1);
    expect(await read(id)).toMatchObject({ status: "draft", phone: null });
  });

  it("lets no import publish a company whose publishing was reverted", async () => {
    const [id] = await ids(firm("Acme"));
    await setStatus(store.prisma, [id], "draft", "admin");
    await setStatus(store.prisma, [id], "published", "admin");
    await revertChange(store.prisma, id, (await read(id)).version, writer);
    expect(await save([firm("Acme")])).toMatchObject([{ status: "draft" }]);
  });

  it("lists the newest first in pages, and finds by the beginnings of words", async () => {
    const importId = await store.newImport();
    const [id] = await ids(firm("100% Wool"), firm("Métallurgie Côté"));
    await save([firm("O'Neil Metals")], { importId });
    await setStatus(store.prisma, [id], "archived", "admin");
    const { next } = await listCompanies(store.prisma, { limit: 2 });
    expect(await names({ after: next })).toEqual(["100% Wool"]);
    expect(await names({ text: "META dayt" })).toEqual(["O'Neil Metals", "Métallurgie Côté"]);
    for (const query of [{ importId }, { importId, text: "meta" }, { text: "o'neil" }])
      expect(await names(query)).toEqual(["O'Neil Metals"]);
    for (const text of ["%", "\\' & !", "\0", "x".repeat(5000)]) expect(await names({ text })).toEqual([]);
  });

  describe("a merge", () => {
    const acme = firm("Acme", { products: [product("Pumps")] });
    const beta = firm("Beta Mills", {
      street: "9 Elm St",
      postalCode: "44301",
      city: "Akron",
      phone: "555 0100",
      products: [product("Flour")],
    });

    it("keeps the former name and the products, redirects, and is not undone by the file", async () => {
      const [keepId, dropId] = await ids(acme, beta);
      const kept = await mergeCompanies(store.prisma, { keepId, dropId }, writer);
      expect(kept).toMatchObject({
        formerNames: ["Beta Mills"],
        phone: "555 0100",
        postalCode: null,
        products: [{ name: "Pumps" }, { name: "Flour" }],
      });
      expect(await companyBySlug(store.prisma, "beta-mills-akron")).toBeUndefined();
      expect(await redirectOf(store.prisma, "beta-mills-akron")).toBe("acme-dayton");
      expect(await redirectOf(store.prisma, "acme-dayton")).toBeUndefined();
      expect(await outcomes([beta, { ...beta, name: "Beta Mills Inc" }, acme])).toEqual([
        "unchanged",
        "unchanged",
        "unchanged",
      ]);
      expect(await read(keepId)).toEqual(kept);
      expect(await names({ text: "beta mills" })).toEqual(["Acme"]);
    });

    it("can be reverted in the history of a draft that it published", async () => {
      const [keepId, dropId] = await ids(acme, beta);
      await setStatus(store.prisma, [keepId], "draft", "admin");
      const { version } = await mergeCompanies(store.prisma, { keepId, dropId }, writer);
      expect(await revertChange(store.prisma, keepId, version, writer)).toMatchObject({ status: "draft", phone: null });
      expect(await revertChange(store.prisma, dropId, version, writer)).toMatchObject({ status: "published" });
    });

    it("is followed through a later one, and can be taken back", async () => {
      const [first, second, third] = await ids(beta, acme, firm("Zenith"));
      await mergeCompanies(store.prisma, { keepId: second, dropId: first }, writer);
      await mergeCompanies(store.prisma, { keepId: third, dropId: second }, writer);
      expect(await redirectOf(store.prisma, "beta-mills-akron")).toBe("zenith-dayton");
      expect(await ids(beta)).toEqual([third]);
      await expect(mergeCompanies(store.prisma, { keepId: first, dropId: third }, writer)).rejects.toMatchObject({
        code: "conflict",
      });
      await restoreCompanies(store.prisma, [first], "admin");
      expect(await redirectOf(store.prisma, "beta-mills-akron")).toBeUndefined();
      expect(await ids(beta)).toEqual([first]);
    });
  });

  describe("undoing an import", () => {
    it("removes what it made and restores what it changed, but keeps later edits", async () => {
      const [acme] = await ids(firm("Acme", { phone: "555 0100", products: [product("Pumps")] }));
      const importId = await store.newImport();
      const change = { phone: "555 0199", email: "a@acme.example", sicCodes: ["2448"], products: [product("Skids")] };
      const rows = [firm("Acme", change), firm("Beta", { sicCodes: [] }), firm("Zenith")];
      const [, beta, zenith] = await save(rows, { importId });
      await edit(acme, { email: "b@acme.example" });
      await edit(zenith.id, { phone: "555 0142" });

      const summary = { removed: 1, restored: 1, kept: 1 };
      expect(await undoImport(store.prisma, importId, writer)).toEqual(summary);
      const undone = await read(acme);
      expect(undone).toMatchObject({
        phone: "555 0100",
        email: "b@acme.example",
        products: [{ name: "Pumps" }],
        industries: [{ code: "3593" }],
      });
      expect([await names(), await queue()]).toEqual([["Zenith", "Acme"], []]);
      expect(await store.prisma.companyChange.count({ where: { companyId: beta.id, revision: undone.version } })).toBe(
        1,
      );
      expect(await undoImport(store.prisma, importId, writer)).toEqual(summary);
      expect(await read(acme)).toEqual(undone);
      expect(await save([rows[1]])).toMatchObject([{ outcome: "created", slug: "beta-dayton" }]);
    });

    it("frees the name and address that it gave a company by mistake", async () => {
      const [{ id, slug }] = await save([firm("Acme")]);
      const importId = await store.newImport();
      const other = firm("Zenith", { street: "9 Elm St" });
      await save([{ ...other, slug }], { importId });
      await undoImport(store.prisma, importId, writer);
      expect(await outcomes([other])).toEqual(["created"]);
      expect(await read(id)).toMatchObject({ name: "Acme" });
    });

    it("takes back two imports, the later first, and does not bring the samples back", async () => {
      await save([firm("Sample")], { isSample: true });
      const imports = [await store.newImport(), await store.newImport()];
      for (const importId of imports) await save([firm("Acme", { yearFounded: 1900 + importId })], { importId });
      for (const importId of imports.reverse()) await undoImport(store.prisma, importId, writer);
      expect(await names()).toEqual([]);
    });

    it("goes on from where it was stopped", async () => {
      const importId = await store.newImport();
      await save(
        Array.from({ length: 600 }, (_, number) => firm(`Plant ${number}`)),
        { importId },
      );
      const onProgress = () => Promise.reject(new Error("stopped"));
      await expect(undoImport(store.prisma, importId, { ...writer, onProgress })).rejects.toThrow("stopped");
      expect(await names({ limit: 600 })).toHaveLength(100);
      expect(await undoImport(store.prisma, importId, writer)).toMatchObject({ removed: 600 });
    });
  });
});
