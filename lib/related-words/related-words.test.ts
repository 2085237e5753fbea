import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openDatabase } from "@/lib/db/database";
import { blankProfile } from "@/lib/directory/profile";
import { saveCompanies } from "@/lib/directory/save";
import { enqueue } from "@/lib/jobs/queue";
import { runToEnd } from "@/lib/jobs/run";
import { LiveIndex } from "@/lib/search/live-index";
import { searchQuerySchema } from "@/lib/search/query";
import { directoryService } from "@/lib/service/directory-service";
import { loadEngine } from "@/lib/service/load-engine";
import { LEARN_NOW } from "@/lib/service/words/jobs";
import { relatedRequestSchema } from "@/lib/service/words/requests";
import { type WordsService, wordsService } from "@/lib/service/words/service";
import { STORE_KINDS, temporaryStore } from "@/test/stores";
import { learnWords } from "./learning";

const USES = [
  "lining kilns",
  "sealing flues",
  "coating ladles",
  "patching furnaces",
  "casting burners",
  "facing hearths",
];

describe.each(STORE_KINDS)("related words, on the %s database", (kind) => {
  let store: Awaited<ReturnType<typeof temporaryStore>>;
  let database: Awaited<ReturnType<typeof openDatabase>>;
  let live: LiveIndex;
  let words: WordsService;

  const search = (fields) => directoryService(database.prisma, live).search(searchQuerySchema.parse(fields));
  const learn = async () =>
    runToEnd({ database, settings: store.settings }, await enqueue(database.prisma, LEARN_NOW), learnWords);

  beforeAll(async () => {
    store = await temporaryStore(kind);
    database = await openDatabase(store.settings);
    live = await LiveIndex.open(database.prisma, loadEngine);
    words = wordsService({ database, live });
    const save = (word, status) =>
      saveCompanies(
        database.prisma,
        USES.map((use, at) => ({
          ...blankProfile(`${word[0]} ${use} works`),
          city: `Town ${at}`,
          description: `We supply ${word} for ${use}.`,
        })),
        { actor: "test", fileCompany: () => ({ filings: [], unknownCodes: [] }), status },
      );
    for (const word of ["zorbulite", "quarnex"]) await save(word, "published");
    await save("hushmere", "draft");
    await live.catchUp();
  });

  afterAll(async () => {
    await database.close();
    await store.remove();
  });

  it("come from the built-in catalogue at first", async () => {
    expect((await words.neighbours({ word: "Bronze", limit: 5 })).iterations.at(-1).neighbours).toContainEqual(
      expect.objectContaining({ word: "brass" }),
    );
    expect((await words.neighbours({ word: "zorbulite", limit: 5 })).iterations).toEqual([]);
  });

  it("are learned from published descriptions alone, and only when those have changed", async () => {
    expect(await learn()).toMatchObject({ state: "done", done: 3 });
    expect((await words.overview()).synonyms).toContainEqual(
      expect.objectContaining({ first: "quarnex", second: "zorbulite", state: "suggested" }),
    );
    expect(await words.neighbours({ word: "hushmere", limit: 5 })).toMatchObject({ count: 0 });
    expect(await learn()).toMatchObject({ state: "done", done: 0 });
  });

  it("give related searches, each with the total that it leads to", async () => {
    const { searches } = await words.related(relatedRequestSchema.parse({ product: "zorbulite -flues" }));
    expect(searches[0]).toEqual({ label: "quarnex", fields: { product: "quarnex -flues" }, count: 5 });
    expect((await search(searches[0].fields)).total).toBe(5);
  });

  it("enter the ranking when accepted, below the word typed, and leave it when removed", async () => {
    const pair = { first: "Zorbulite", second: "quarnex" };
    expect((await search({ product: "zorbulite" })).total).toBe(6);
    await words.decide({ ...pair, state: "accepted" });
    expect((await search({ product: "zorbulite" })).results.map(({ name }) => name[0]).join("")).toBe("zzzzzzqqqqqq");
    await words.decide({ ...pair, state: "dismissed" });
    expect((await search({ product: "zorbulite" })).total).toBe(6);
  });

  it("do not have a person's own synonym taken for a slip, and refuse one that could never match", async () => {
    await words.decide({ first: "valvez", second: "quarnex", state: "accepted" });
    expect(await search({ product: "valvez" })).toMatchObject({
      total: 6,
      interpretation: { product: { corrected: null } },
    });
    await expect(words.decide({ first: "bill of lading", second: "waybill", state: "accepted" })).rejects.toThrow(
      /1 to 3 words/,
    );
  });
});
