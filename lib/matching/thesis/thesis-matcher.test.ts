import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { RUNS } from "./runs";
import { termReader, termSimilarity } from "./term";
import { ThesisMatcher } from "./thesis-matcher";

const read = termReader(loadLexicon());
const similarity = (a, b) => termSimilarity(read(a), read(b));

function over(texts) {
  return new ThesisMatcher(
    loadLexicon(),
    texts.map((text, at) => ({ code: String(at), text, source: "sic-manual" })),
  );
}

const found = (query, texts, options) =>
  over(texts)
    .match(query, { limit: 30, ...options })
    .map(({ heading }) => heading.text);

const score = (query, text, run = 3) => over([text]).match(query, { limit: 1, run: RUNS[run] })[0]?.score;

describe("finding candidates", () => {
  it("finds a term's morphological variants and synonyms", () => {
    expect(found("knife", ["Knives", "Wheat"])).toEqual(["Knives"]);
    expect(found("couches", ["Sofas", "Wheat"])).toEqual(["Sofas"]);
  });

  it("finds the synonyms of a collocation", () => {
    expect(found("personal computers", ["Microcomputers"])).toEqual(["Microcomputers"]);
  });

  it("finds a related collocation only where all its words stand", () => {
    expect(found("trucks", ["Motor vehicles", "Space vehicles"])).toEqual(["Motor vehicles"]);
  });

  it("widens to the superordinate only while nothing satisfies", () => {
    expect(found("padlocks", ["Locks"])).toEqual(["Locks"]);
    expect(found("padlocks", ["Locks", "Padlocks"])).toEqual(["Padlocks"]);
    expect(found("padlocks", ["Locks", "Padlock insurance"])).toEqual(["Locks"]);
  });

  it("treats a heading that is not accepted as absent", () => {
    expect(found("padlocks", ["Locks", "Padlocks"], { accepts: ({ code }) => code === "0" })).toEqual(["Locks"]);
  });
});

describe("aligning parts", () => {
  it("discards a heading whose head noun is unlike the query's, unless the run is unparsed", () => {
    expect(found("steel pipes", ["Steel brokerage"])).toEqual([]);
    expect(found("steel pipes", ["Steel brokerage"], { run: RUNS[13] })).toEqual(["Steel brokerage"]);
  });

  it("tells a head noun from a modifier", () => {
    expect(found("boat engines", ["Engine boats", "Boat engines"])[0]).toBe("Boat engines");
    expect(score("boat engines", "Engine boats", 13)).toBe(1);
  });

  it.each(["Copper pipes", "Pipes, copper", "Pipes: copper", "Pipes of copper", "Copper pipes-wholesale"])(
    "finds the query's modifier in %s",
    (heading) => expect(score("copper pipes", heading)).toBe(1),
  );

  it("compares a modifier with the head nouns of a heading that has nothing else (example 16)", () => {
    const heading = "Bolts, nuts, rivets, and screws";
    expect(score("cashew nuts", heading, 10)).toBeCloseTo((1 + similarity("cashew", "nuts")) / 2);
  });

  it("matches conjoined phrases one by one", () => {
    expect(score("steel pipes and copper wire", "Wire, copper")).toBe(1);
  });

  it("finds a head that WordNet lacks wherever it stands", () => {
    expect(found("zorblers", ["Zorbler parts"])).toEqual(["Zorbler parts"]);
  });

  it("puts the heading with least left over first among equals, before it limits", () => {
    expect(found("pipes", ["Pipes, tobacco", "Pipes"], { limit: 1 })).toEqual(["Pipes"]);
  });
});

describe("the runs", () => {
  const [query, heading] = ["copper pipes", "Tubes, brass and plastic"];
  const head = similarity("pipes", "tubes");
  const [near, far] = [similarity("copper", "brass"), similarity("copper", "plastic")];
  const weighted = (headWeight, modifierWeight, modifier) =>
    (headWeight * head + modifierWeight * modifier) / (headWeight + modifierWeight);
  const byInformation = (modifier) => weighted(read("pipes").information, read("copper").information, modifier);
  const [brass, plastic] = ["brass", "plastic"].map((word) => [similarity("copper", word), similarity("pipes", word)]);
  const tubes = [similarity("copper", "tubes"), head];
  const queryLed = (Math.max(brass[0], plastic[0], tubes[0]) + Math.max(brass[1], plastic[1], tubes[1])) / 2;
  const headingLed = (Math.max(...brass) + Math.max(...plastic) + Math.max(...tubes)) / 3;

  it.each([
    [2, byInformation((near + far) / 2)],
    [3, byInformation(near)],
    [4, byInformation((near + far) / 2)],
    [5, byInformation(near)],
    [6, byInformation((3 * near + far) / 4)],
    [7, byInformation((3 * near + far) / 4)],
    [8, weighted(0.2, 0.8, near)],
    [9, weighted(0.5, 0.5, near)],
    [10, weighted(1, 1, near)],
    [12, [...brass, ...plastic, ...tubes].reduce((a, b) => a + b) / 6],
    [13, queryLed],
    [14, headingLed],
    [15, (queryLed + headingLed) / 2],
  ])("Run %i scores by its formula", (run, expected) => {
    expect(score(query, heading, run)).toBeCloseTo(expected, 10);
  });

  it("keeps half the weight on the head noun in Run 9 however many parts there are, and a share in Run 10", () => {
    expect(score("zorbler pipes, quuxed", "Pipes", 9)).toBeCloseTo(1 / 2);
    expect(score("zorbler pipes, quuxed", "Pipes", 10)).toBeCloseTo(1 / 3);
  });

  it("forgives a missing modifier in Runs 4 and 5, not in Runs 2 and 3", () => {
    const isFull = (run) => score("seamless copper pipes", "Copper pipes", run) === 1;
    expect([2, 3, 4, 5, 6, 7].filter(isFull)).toEqual([4, 5]);
  });

  it("weighs a word less in Run 11 the more headings hold it", () => {
    const beside = (others) =>
      over(["Brass pipes", ...others]).match(query, {
        limit: 1,
        run: RUNS[11],
        accepts: ({ code }) => code === "0",
      })[0];
    expect(beside(["Copper ore", "Copper wire"]).score).toBeGreaterThan(beside(["Iron ore", "Iron wire"]).score);
  });
});

describe("any query", () => {
  const matcher = over(["Steel pipes", "Pipes, copper", "Locks and keys", "(", ""]);

  it.each(["", "and", ", : (", "-wholesale"])("finds nothing for %j", (query) => {
    expect(matcher.match(query, { limit: 5 })).toEqual([]);
  });

  it("is read as far as its 24th word", () => {
    expect(matcher.match(`${"the ".repeat(23)}keys`, { limit: 5 })).toHaveLength(1);
    expect(matcher.match(`${"the ".repeat(24)}keys`, { limit: 5 })).toEqual([]);
  });

  it("gets falling scores between 0 and 1 in every run", async () => {
    const piece = fc.oneof(fc.constantFrom("steel", "pipes", "and", "of", "locking", ",", ":", "("), fc.string());
    await fc.assert(
      fc.property(fc.array(piece), fc.constantFrom(...Object.values(RUNS)), (pieces, run) => {
        const scores = matcher.match(pieces.join(" "), { limit: 5, run }).map((result) => result.score);
        expect(scores).toEqual(scores.filter((each) => each > 0 && each <= 1).sort((a, b) => b - a));
      }),
    );
  });
});
