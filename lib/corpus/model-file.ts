import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import { EidError } from "@/lib/errors";
import { Corpus } from "./corpus";
import type { Iteration, LearningOptions } from "./learn";
import { withUnitRows } from "./matrix";
import { CorpusModel } from "./model";

const FORMAT = "eid-corpus-model 1";
/** A vector's figures are kept as whole numbers up to this, which moves a similarity by less than 0.0002. */
const SCALE = 32_767;

interface Saved {
  format: string;
  options: LearningOptions;
  words: readonly string[];
  tokens: Int32Array;
  iterations: (Omit<Iteration, "vectors"> & { width: number; cells: Int16Array })[];
}

/** It holds the text's tokens too, since the sequence measures compare contexts. */
export function saveModel({ corpus: { words, tokens }, options, iterations }: CorpusModel): Uint8Array<ArrayBuffer> {
  const packed = iterations.map(({ vectors: { width, cells }, ...figures }) => ({
    ...figures,
    width,
    cells: new Int16Array(cells.map((cell) => Math.round(cell * SCALE))),
  }));
  return gzipSync(serialize({ format: FORMAT, options, words, tokens, iterations: packed } satisfies Saved), {
    level: 1,
  });
}

export function loadModel(bytes: Uint8Array): CorpusModel {
  let saved: Saved | undefined;
  try {
    saved = deserialize(gunzipSync(bytes));
  } catch {}
  if (saved?.format !== FORMAT)
    throw new EidError(
      "invalid_file",
      'This is no model that this version of EID can read, or it is damaged. "eid corpus learn" makes one.',
    );
  const iterations = saved.iterations.map(({ width, cells, ...figures }) => ({
    ...figures,
    vectors: withUnitRows({ width, cells: new Float32Array(cells) }),
  }));
  return new CorpusModel(new Corpus(saved.words, saved.tokens), saved.options, iterations);
}
