import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Concept } from "@/lib/lexicon/lexicon";
import type { Sentence } from "@/lib/similarity/context-senses";
import { readAllSynsets, readSenses } from "../build/wordnet";
import type { DataFolder } from "./sets";

export interface SemCorNoun {
  lemma: string;
  /** The taggers sometimes allow two. */
  right: Concept[];
}

export interface TaggedText {
  sentences: Sentence[];
  nouns: SemCorNoun[];
}

/** The common nouns of SemCor's files. They are joined to WordNet 3.1 by sense key, and the few it lacks left out. */
export function readSemCor(folder: DataFolder): TaggedText[] {
  const concepts = new Map(readAllSynsets().map(({ key }, concept) => [key, concept]));
  const senses = new Map(readSenses("n").map((sense) => [sense.senseKey, sense]));

  function nounOf(attributes: string): SemCorNoun[] {
    const [, lemma, keys = ""] = / pos=NNS? .*lemma=(\S+) .*lexsn=(\S+)/.exec(attributes) ?? [];
    const tagged = / pn=/.test(attributes) ? [] : keys.split(";").flatMap((key) => senses.get(`${lemma}%${key}`) ?? []);
    return tagged[0] ? [{ lemma: tagged[0].lemma, right: tagged.flatMap(({ key }) => concepts.get(key) ?? []) }] : [];
  }

  const directory = join(folder.path, "eval/semcor");
  const files = readdirSync(directory).filter((name) => name.startsWith("br-"));
  return files.sort().map((name) => {
    const text: TaggedText = { sentences: [], nouns: [] };
    for (const sentence of readFileSync(join(directory, name), "utf8").split("</s>")) {
      const forms = [...sentence.matchAll(/<wf([^>]*)>([^<]*)/g)];
      const nouns = forms.flatMap(([, attributes = ""]) => nounOf(attributes));
      text.nouns.push(...nouns);
      text.sentences.push({ text: forms.map(([, , word]) => word).join(" "), nouns: nouns.map(({ lemma }) => lemma) });
    }
    return text;
  });
}
