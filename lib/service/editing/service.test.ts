import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { saveCompanies } from "@/lib/directory/save";
import { LiveIndex } from "@/lib/search/live-index";
import { firm, writer } from "@/test/company-store";
import { STORE_KINDS, type TemporaryDatabase, temporaryDatabase } from "@/test/stores";
import { loadEngine } from "../load-engine";
import { SUBMISSIONS_PER_HOUR } from "./requests";
import { type EditingService, editingService } from "./service";

const ann = { id: "1", actor: "ann@directory.example", role: "editor", companyId: null };
const bob = { ...ann, id: "2", actor: "bob@directory.example" };

describe.each(STORE_KINDS)("editing, on the %s database", (kind) => {
  let database: TemporaryDatabase;
  let live: LiveIndex;
  let editing: EditingService;
  beforeAll(async () => {
    database = await temporaryDatabase(kind);
    live = await LiveIndex.open(database.prisma, loadEngine);
    editing = editingService({ database, live, settings: database.settings });
  }, 60_000);
  afterAll(() => database.close());

  const create = (name, profile = {}, more = {}) =>
    editing.create({ profile: { name, city: "Dayton, OH", sicCodes: ["2448"], ...profile }, ...more }, ann);
  const change = (listing, profile, account = ann) =>
    editing.replace(listing.id, { ...listing, profile: { ...listing.profile, ...profile } }, account);
  const waiting = async (kind, name) =>
    (await editing.queue({ kind })).items.filter(({ company, proposal }) => (company?.name ?? proposal.name) === name);

  it("shows a write to searches at once", async () => {
    const before = live.index.size;
    const { id } = await create("Alder Pallets");
    expect(live.index.size).toBe(before + 1);
    await editing.remove(id, ann);
    expect(live.index.size).toBe(before);
  });

  it("changes nothing when a listing is sent back as it was read", async () => {
    const products = [{ name: "Skids", attributes: { Size: "48 x 40 in" } }];
    const listing = await create("Birch Skids", { products, employees: "10+" }, { industries: ["2448", "2449"] });
    expect(await change(listing, {})).toEqual(listing);
  });

  it("keeps both of two edits from one version, unless they are of the same field", async () => {
    const listing = await create("Cedar Crates");
    await change(listing, { phone: "+1 937 555 0100" });
    expect((await change(listing, { yearFounded: 1990 }, bob)).profile).toMatchObject({
      phone: "+1 937 555 0100",
      yearFounded: 1990,
    });
    await expect(change(listing, { phone: "+1 937 555 0199" }, bob)).rejects.toMatchObject({ code: "conflict" });
  });

  it("lets a company's account change its own profile and nothing else", async () => {
    const [own, other] = [await create("Dogwood Boxes", { source: "A register" }), await create("Elm Drums")];
    const account = { ...bob, role: "company", companyId: own.id };
    const saved = await change(own, { description: "Boxes", source: "Audited" }, account);
    expect(saved.profile).toMatchObject({ description: "Boxes", source: "A register" });
    for (const refused of [
      () => editing.read(other.id, account),
      () => editing.read(999_999, account),
      () => change(other, { description: "Closed" }, account),
      () => change({ ...saved, status: "draft" }, {}, account),
      () => change({ ...saved, industries: ["2653"] }, {}, account),
    ]) {
      await expect(refused()).rejects.toMatchObject({ code: "forbidden" });
    }
    await change(saved, { description: "Cartons" });
    await expect(change(saved, { description: "Cases" }, account)).rejects.toThrow(/^Someone else/);
  });

  it("warns staff of an unpublished duplicate, and a visitor only of a published one", async () => {
    const { id } = await create("Fir Staves", { phone: "937 555 0142" }, { status: "draft" });
    const request = { profile: { name: "FIR STAVES", city: "Dayton, OH" } };
    expect((await editing.previewForStaff(request)).duplicates).toMatchObject([{ id }]);
    expect((await editing.preview(request)).duplicates).toEqual([]);
    await editing.actOn({ ids: [id], action: "published" }, ann);
    expect((await editing.preview(request)).duplicates).toMatchObject([{ id, reasons: [] }]);
    const guess = { profile: { name: "Fir Staves East", city: "Dayton, OH", phone: "937 555 0142" } };
    expect((await editing.previewForStaff(guess)).duplicates).toHaveLength(1);
    expect((await editing.preview(guess)).duplicates).toEqual([]);
  });

  it("answers a report on an unpublished company as one on no company", async () => {
    const { slug } = await create("Gum Casks", {}, { status: "draft" });
    const refusal = (slug) => editing.submit({ kind: "report", slug, message: "Closed" }, "a").catch((error) => error);
    expect(await refusal(slug)).toMatchObject({ code: "not_found", message: (await refusal("nobody")).message });
  });

  it("applies only the fields that a correction gave, and only once it is approved", async () => {
    const { id, slug } = await create("Hazel Bins", { email: "sales@hazel.example" });
    await editing.submit({ kind: "correction", slug, profile: { employees: "12", source: "Me" } }, "b");
    expect((await editing.read(id, ann)).profile.employees).toBeNull();
    const [item] = await waiting("correction", "Hazel Bins");
    await editing.decide([{ id: item.id, action: "accept" }], ann);
    expect((await editing.read(id, ann)).profile).toMatchObject({
      employees: "12",
      email: "sales@hazel.example",
      source: null,
    });
  });

  it("lays a reviewer's amendment over a correction, and over an edit made meanwhile", async () => {
    const listing = await create("Holly Hoops");
    await editing.submit({ kind: "correction", slug: listing.slug, profile: { employees: "12" } }, "b");
    const [item] = await waiting("correction", "Holly Hoops");
    await change(listing, { phone: "+1 937 555 0100" }, bob);
    await editing.decide([{ id: item.id, action: "accept", profile: { city: "Akron" } }], ann);
    expect((await editing.read(listing.id, ann)).profile).toMatchObject({
      employees: "12",
      city: "Akron",
      region: "OH",
      phone: "+1 937 555 0100",
    });
  });

  it("publishes a web site's draft as amended, and forgets one that is rejected", async () => {
    const drafts = [firm("Larch Reels", { source: "https://larch.example/" }), firm("Linden Kegs", { street: null })];
    const draft = () => saveCompanies(database.prisma, drafts, { ...writer, status: "draft" });
    const [larch, linden] = await draft();
    const [first, second] = (await editing.queue({ kind: "draft" })).items;
    expect([first.company.name, second.company.name]).toEqual(["Larch Reels", "Linden Kegs"]);
    expect(await editing.listedName(larch.slug)).toBeUndefined();
    const accept = { id: first.id, action: "accept", profile: { name: "Larch Reel Works" } };
    await editing.decide([accept, { id: second.id, action: "reject" }], ann);
    expect(await editing.listedName(larch.slug)).toBe("Larch Reel Works");
    expect(await editing.read(larch.id, ann)).toMatchObject({
      correctedFields: ["name"],
      profile: { source: "https://larch.example/" },
    });
    await expect(editing.read(linden.id, ann)).rejects.toMatchObject({ code: "not_found" });
    expect(await draft()).toMatchObject([{ outcome: "unchanged" }, { outcome: "created", slug: linden.slug }]);
  });

  it("does not tell a visitor that a guessed address is the listing's", async () => {
    const { slug } = await create("Ironwood Reels", { email: "sales@ironwood.example" });
    await editing.submit({ kind: "correction", slug, profile: { email: "sales@ironwood.example" } }, "c");
    expect(await waiting("correction", "Ironwood Reels")).toEqual([]);
  });

  it("limits a client's submissions, not counting those that it refuses", async () => {
    const send = (client, name = "Juniper Tubs") => editing.submit({ kind: "submission", profile: { name } }, client);
    await expect(send("d", "")).rejects.toMatchObject({ code: "invalid_request" });
    for (let sent = 0; sent < SUBMISSIONS_PER_HOUR; sent++) await send("d");
    await expect(send("d")).rejects.toMatchObject({ status: 429 });
    await send("e");
    expect(await waiting("submission", "Juniper Tubs")).toHaveLength(SUBMISSIONS_PER_HOUR + 1);
  });

  it("offers the towns that a doubtful place may mean, and reads a typed one as an address", async () => {
    const { id } = await create("Larch Trays", { city: "Cincinatti", region: "OH" });
    const [item] = await waiting("place", "Larch Trays");
    expect(item.places[0].name).toBe("Cincinnati, Ohio, United States");
    const place = { city: "Toledo", region: "Ohio", postalCode: null, country: "USA" };
    await editing.decide([{ id: item.id, action: "accept", place }], ann);
    const { profile } = await editing.read(id, ann);
    expect(profile).toMatchObject({ name: "Larch Trays", city: "Toledo", region: "OH", country: "US" });
  });

  it("hands corrected fields back to imports", async () => {
    const { id, correctedFields } = await create("Maple Spools");
    expect(correctedFields).toContain("city");
    expect((await editing.release(id, ann)).correctedFields).toEqual([]);
  });
});
