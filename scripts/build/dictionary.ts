import { loadCatalog } from "@/lib/catalog/catalog";
import type { DictionaryTables } from "@/lib/lexicon/dictionary";
import { lemmaReader } from "@/lib/lexicon/lemma-reader";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { flatten, type Lists } from "@/lib/lexicon/tables";
import { learnVectors } from "./word-vectors";
import { numberOf, readAllSynsets, readSenses, type Synset } from "./wordnet";

/** An industry's terms are read this many at a time, which makes passages about as long as glosses. */
const TERMS_A_PASSAGE = 6;

function cataloguePassages(): string[] {
  const { sic, context } = loadCatalog();
  return sic.industries.flatMap(({ code, terms }) => {
    const phrases = [...terms, ...(context[code] ?? [])];
    return Array.from({ length: Math.ceil(phrases.length / TERMS_A_PASSAGE) }, (_, at) =>
      phrases.slice(at * TERMS_A_PASSAGE, (at + 1) * TERMS_A_PASSAGE).join(" or "),
    );
  });
}

function splitGloss({ gloss }: Synset): { definition: string; examples: string } {
  const quote = gloss.search(/[;:] "/);
  return quote < 0
    ? { definition: gloss, examples: "" }
    : { definition: gloss.slice(0, quote), examples: gloss.slice(quote) };
}

function packGlosses(glosses: readonly string[]): DictionaryTables["glosses"] {
  const starts = new Int32Array(glosses.length + 1);
  glosses.forEach((gloss, at) => {
    starts[at + 1] = (starts[at] ?? 0) + Buffer.byteLength(gloss);
  });
  return { starts, bytes: new TextEncoder().encode(glosses.join("")) };
}

function kindOfPointer(symbol: string, from: Synset): "broader" | "opposites" | "related" {
  // A satellite adjective's one "similar to" pointer leads to its head, which alone has an antonym.
  const isSatellite = symbol === "&" && !from.pointers.some((pointer) => pointer.symbol === "!");
  if (symbol.startsWith("@") || isSatellite) return "broader";
  return symbol === "!" ? "opposites" : "related";
}

/** Compiles WordNet's glosses and pointers, and learns word vectors from the glosses and the built-in catalogue. */
export function compileDictionary(): DictionaryTables {
  const lexicon = loadLexicon();
  const synsets = readAllSynsets();
  const synsetNumbers = new Map(synsets.map((synset, number) => [synset.key, number]));

  const senses = Array.from({ length: lexicon.lemmaCount }, (): number[] => []);
  const uses = new Int32Array(lexicon.lemmaCount);
  for (const { lemma, key, count } of readSenses("nva")) {
    const number = lexicon.numberOf(lemma) ?? -1;
    senses[number]?.push(numberOf(synsetNumbers, key), count);
    uses[number] = (uses[number] ?? 0) + count + 1;
  }

  const read = lemmaReader(lexicon, (lemma) => uses[lemma] ?? 0);
  const glosses = synsets.map(splitGloss);
  const members = synsets.map(({ lemmas }) => [...new Set(lemmas)].map((lemma) => lexicon.numberOf(lemma) ?? 0));
  const definitions = glosses.map(({ definition }) => read(definition));
  const examples = glosses.map((gloss) => read(gloss.examples));

  const pointing = (kind: ReturnType<typeof kindOfPointer>): Lists =>
    flatten(
      synsets.map((synset) => {
        const pointers = synset.pointers.filter(({ symbol }) => kindOfPointer(symbol, synset) === kind);
        // Adverbs are not compiled.
        return [...new Set(pointers.flatMap(({ target }) => synsetNumbers.get(target) ?? []))];
      }),
    );

  const passages = [
    ...members.map((names, at) => names.concat(definitions[at] ?? [], examples[at] ?? [])),
    ...cataloguePassages().map(read),
  ];
  const { rarity, row, vectors } = learnVectors(passages, lexicon.lemmaCount);
  return {
    synsets: {
      members: flatten(members),
      definition: flatten(definitions),
      examples: flatten(examples),
      broader: pointing("broader"),
      related: pointing("related"),
      opposites: pointing("opposites"),
    },
    glosses: packGlosses(glosses.slice(0, lexicon.conceptCount).map(({ definition }) => definition)),
    words: { senses: flatten(senses), rarity, row },
    vectors,
  };
}
