import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Dice } from "@/lib/samples/dice";
import { binaryVector } from "./context-table";
import { descriptionSimilarity } from "./description-similarity";
import { crossed, rowOf } from "./matrix";
import { CORPUS_MEASURES } from "./measures";
import { CorpusModel } from "./model";
import { loadModel, saveModel } from "./model-file";
import { tokenise } from "./tokens";

/** Two made-up trades, in Greek letters. Words of one slot stand in for each other. */
const TRADES = [
  ["ο αυτός", "μύλος κλίβανος", "αλέθει ψήνει", "σιτάρι κριθάρι βρώμη", "σήμερα αύριο"],
  ["το εκείνο", "πλοίο καράβι", "φέρνει πάει", "στο προς", "λιμάνι νησί"],
];
const dice = new Dice(1);
const sentences = Array.from(
  { length: 400 },
  () =>
    `${dice
      .pick(TRADES)
      .map((slot) => dice.pick(slot.split(" ")))
      .join(" ")}.`,
);
const model = CorpusModel.learn([sentences.join(" ")], { dimensions: 12 });
const THESIS = { weighting: "counts", isGuarded: false, tolerance: 0, leastCount: 1, dimensions: 40 } as const;

it("tokens are in lower case, with punctuation kept and every number one token", () => {
  expect(tokenise("Add 1,500.5 kg of wide-mouthed 3D Jars, café!").join(" ")).toBe(
    "add NUMERIC kg of wide - mouthed 3d jars , café !",
  );
});

it("a product of matrices equals the plain sums, at any size", async () => {
  const matrix = (rows, width) => ({
    width,
    cells: Float32Array.from({ length: rows * width }, () => dice.between(-3, 3)),
  });
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 3 }), ([rows, m, n]) => {
      const [a, b] = [matrix(rows, m), matrix(rows, n)];
      const plain = Array.from({ length: m * n }, (_, at) =>
        Array.from({ length: rows }).reduce(
          (sum, _, row) => sum + rowOf(a, row)[Math.floor(at / n)] * rowOf(b, row)[at % n],
          0,
        ),
      );
      expect([...crossed(a, b).cells]).toEqual(plain);
    }),
    { seed: 1 },
  );
});

describe("the cosines", () => {
  it("keep a context's order, and end it with its sentence", () => {
    const tiny = CorpusModel.learn(["a x b. b y a. a z b. q"], { ...THESIS, window: 1 });
    expect(["y", "z"].map((other) => tiny.wordSimilarity("x", other, "binary-cosine"))).toEqual([0, 1]);
    expect(binaryVector(tiny.corpus, tiny.corpus.numberOf("q"), 4).size).toBe(0);
  });

  it("agree, iteration by iteration, with the thesis's sum over all pairs of contexts", () => {
    const text = Array.from({ length: 30 }, () => `${dice.some([..."abcdefghijkl"], dice.between(2, 6)).join(" ")}.`);
    const learned = CorpusModel.learn(text, { ...THESIS, window: 2, iterations: 2 });
    const rows = text.map(tokenise);
    const words = [...new Set(rows.flat())];
    const contexts = (word) =>
      rows.flatMap((row) => (row.includes(word) ? [[-2, -1, 1, 2].map((by) => row[row.indexOf(word) + by])] : []));
    let similarity = (a, b) => Number(a === b);
    for (const iteration of [0, 1, 2]) {
      const before = similarity;
      const aligned = (c, d) => c.reduce((sum, token, at) => sum + (token && d[at] ? before(token, d[at]) : 0), 0);
      const product = (a, b) =>
        contexts(a).reduce((sum, c) => contexts(b).reduce((inner, d) => inner + aligned(c, d), sum), 0);
      const table = new Map(words.flatMap((a) => words.map((b) => [a + b, product(a, b)])));
      similarity = (a, b) => table.get(a + b) / Math.sqrt(table.get(a + a) * table.get(b + b));
      for (const a of words)
        for (const b of words)
          expect(learned.wordSimilarity(a, b, "enlightened-cosine", iteration)).toBeCloseTo(similarity(a, b), 2);
    }
  });

  it("relate words that share no context, once their neighbours are known to be alike", () => {
    const text = ["the subroutine failed.", "the procedure failed.", "subroutine yielded", "procedure returned"];
    const learned = CorpusModel.learn(text, { ...THESIS, window: 1, iterations: 1 });
    expect(learned.wordSimilarity("yielded", "returned", "binary-cosine")).toBe(0);
    expect(learned.wordSimilarity("yielded", "returned")).toBeGreaterThan(0.5);
  });

  it("drift to all words alike without the guard, and stop when stable with it", () => {
    const letters = [..."abcdefghijklmnopqrstuvwxyz"];
    const text = Array.from({ length: 300 }, () => dice.some(letters, 12).join(" "));
    expect(CorpusModel.learn(text, THESIS).iterations.at(-1).meanSimilarity).toBeGreaterThan(0.95);
    expect(CorpusModel.learn(text, { ...THESIS, isGuarded: true }).iterations.at(-1).meanSimilarity).toBeLessThan(0.2);
    expect(CorpusModel.learn(sentences, { dimensions: 12, iterations: 50 }).iterations.length).toBeLessThan(20);
  });
});

describe("a learned model", () => {
  it.each(CORPUS_MEASURES)("finds by %s that a word is nearer its stand-in than another trade's", (measure) => {
    expect(model.wordSimilarity("ΠΛΟΊΟ", "καράβι", measure)).toBeGreaterThan(
      model.wordSimilarity("πλοίο", "μύλος", measure) + 0.1,
    );
    expect(model.wordSimilarity("πλοίο", "unheard", measure)).toBeUndefined();
  });

  it("aligns sentences across an inserted word, at a small cost for a similar one", () => {
    const path = model.align("το πλοίο πάει", "το μεγάλο καράβι πάει");
    expect(path.map(({ a, b }) => [a, b])).toEqual([
      ["το", "το"],
      [undefined, "μεγάλο"],
      ["πλοίο", "καράβι"],
      ["πάει", "πάει"],
    ]);
    expect(path[2].cost).toBeLessThan(0.3);
  });

  it("finds the nearest sentences that comparing with every one finds", () => {
    for (const asked of ["ο μύλος φέρνει βρώμη", "λιμάνι", `${sentences[0]} και νησί`]) {
      const all = [...new Set(sentences)].map((other) => model.sentenceSimilarity(asked, other)).sort((a, b) => b - a);
      expect(model.nearestSentences(asked, 3).map(({ similarity }) => similarity)).toEqual(
        all.slice(0, 3).map((each) => expect.closeTo(each, 5)),
      );
    }
  });

  it("is the same after it is saved and loaded, and a damaged file is refused", () => {
    const bytes = saveModel(model);
    for (const measure of CORPUS_MEASURES)
      expect(loadModel(bytes).wordSimilarity("σιτάρι", "βρώμη", measure)).toBeCloseTo(
        model.wordSimilarity("σιτάρι", "βρώμη", measure),
        3,
      );
    expect(loadModel(bytes).neighbours("πλοίο", 1)).toMatchObject([{ word: "καράβι" }]);
    expect(() => loadModel(bytes.subarray(0, 100))).toThrow(/damaged/);
  });

  it("refuses a text with nothing to learn from, and an endless sentence", () => {
    expect(() => CorpusModel.learn(["one two three"])).toThrow(/too short/);
    expect(() => model.align("a ".repeat(201), "a")).toThrow(/at most 200/);
  });
});

it("descriptions are near-identical when a word or two differ", () => {
  const text = "We build and repair wooden pallets, crates and skids for exporters across Ohio and Indiana.";
  expect(descriptionSimilarity(text, text.toUpperCase().replace("WOODEN", "timber"))).toBeGreaterThan(0.9);
  expect(descriptionSimilarity(text, "A family bakery that sells bread and cakes across Ohio.")).toBeLessThan(0.4);
});
