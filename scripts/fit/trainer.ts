import { join } from "node:path";
import type { ReferenceData } from "@/lib/catalog/heading";
import { Engine } from "@/lib/matching/engine";
import type { Fitted } from "@/lib/matching/model/fitted";
import type { MatcherParts } from "@/lib/matching/model/matcher-parts";
import { readPackFolder } from "@/lib/reference/folder";
import { type DataFolder, foldKey } from "../eval/sets";
import { fitHeadings, headingExamples } from "./fit-headings";
import { type Example, fitIndustries, gatherExamples } from "./fit-industries";
import { assembleLayer, type Layer, type TrainingSet, trainingSets } from "./training-sets";

/** Fits the default model on a data folder: on all of it, or with some rows held out. */
export class Trainer {
  readonly folder: DataFolder;
  readonly packs: ReferenceData;
  readonly sets: TrainingSet[];
  private readonly layers = new Map<Layer, MatcherParts>();
  private readonly examples: Example[];

  private constructor(folder: DataFolder, packs: ReferenceData) {
    this.folder = folder;
    this.packs = packs;
    this.sets = trainingSets(folder, packs);
    this.examples = gatherExamples(this.sets, (layer) => this.parts(layer));
  }

  static async open(folder: DataFolder): Promise<Trainer> {
    return new Trainer(folder, await readPackFolder(join(folder.path, "reference/packs")));
  }

  parts(layer: Layer): MatcherParts {
    return this.layers.getOrInsertComputed(layer, () => assembleLayer(layer, this.packs));
  }

  /** `isHeldOut` is asked of each text's `foldKey`. */
  fit(isHeldOut: (key: number) => boolean = () => false): Fitted {
    const examples = this.examples.filter((example) => !isHeldOut(example.foldKey));
    const fitted = { ...fitIndustries(examples, this.parts("built-in").catalog.sic.industries), headings: {} };
    const engine = (layer: Layer): Engine => new Engine(undefined, [], { parts: this.parts(layer), fitted });
    const queries = this.folder.tradeQueries().filter(({ query }) => !isHeldOut(foldKey(query)));
    return { ...fitted, headings: fitHeadings(headingExamples(queries, engine("all packs"), engine("built-in"))) };
  }
}
