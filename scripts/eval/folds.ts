import { Engine } from "@/lib/matching/engine";
import type { Fitted } from "@/lib/matching/model/fitted";
import type { MatcherParts } from "@/lib/matching/model/matcher-parts";
import type { Trainer } from "../fit/trainer";
import { foldKey } from "./sets";

export const FOLDS = 5;

/** For a text, an engine that was fitted without it. */
export type EngineFor = (text: string) => Engine;

/** A fit for each fold, on the rows of the other folds. */
export function fitFolds(trainer: Trainer): Fitted[] {
  return Array.from({ length: FOLDS }, (_, fold) => trainer.fit((key) => key % FOLDS === fold));
}

export function heldOutEngines(parts: MatcherParts, fits: readonly Fitted[]): EngineFor {
  const engines = fits.map((fitted) => new Engine(undefined, [], { parts, fitted }));
  return (text) => {
    const engine = engines[foldKey(text) % engines.length];
    if (!engine) throw new RangeError("There is no fit to evaluate.");
    return engine;
  };
}

/** A text that EID got wrong, for the list of failures. */
export interface Failure {
  set: string;
  text: string;
  wanted: string;
  got: string;
}
