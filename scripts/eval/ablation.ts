import type { Fitted } from "@/lib/matching/model/fitted";
import { SIGNALS, type Signal } from "@/lib/matching/signals";
import { fitHeadings, headingExamples } from "../fit/fit-headings";
import type { Trainer } from "../fit/trainer";
import { assembleLayer } from "../fit/training-sets";
import { classifyAll, isFirstRight } from "./classification";
import { heldOutEngines } from "./folds";
import { answersOf, firstsRight, precisions } from "./headings";
import { markdownTable } from "./markdown";
import { mean } from "./metrics";
import { foldKey } from "./sets";

/** The heading weights are fitted again without the signal; the industry network stays as it was fitted. */
function figuresWithout(trainer: Trainer, fits: readonly Fitted[], signal: Signal | undefined): number[] {
  const queries = trainer.folder.tradeQueries();
  const uses = (each: Signal): boolean => each !== signal;
  const [packs, alone] = [
    assembleLayer("all packs", trainer.packs, uses),
    assembleLayer("built-in", trainer.packs, uses),
  ];
  const refitted = fits.map((fitted, fold) => {
    const training = queries.filter(({ query }) => foldKey(query) % fits.length !== fold);
    const examples = headingExamples(
      training,
      heldOutEngines(packs, [fitted])(""),
      heldOutEngines(alone, [fitted])(""),
    );
    return { ...fitted, headings: fitHeadings(examples) };
  });
  const [withPacks, builtIn] = [heldOutEngines(packs, refitted), heldOutEngines(alone, refitted)];
  return [
    precisions(queries, answersOf(withPacks, queries, { model: "default", source: "sic-manual" })),
    firstsRight(queries, answersOf(builtIn, queries, { model: "default" })),
    ...trainer.sets
      .filter(({ isScored }) => isScored)
      .map(({ texts }) => classifyAll(builtIn, texts).map(isFirstRight)),
  ].map(mean);
}

/** What each signal adds: the figure with all signals, less the figure without that one. */
export function ablationTable(trainer: Trainer, fits: readonly Fitted[]): string {
  const full = figuresWithout(trainer, fits, undefined);
  const signed = (gain: number): string =>
    Math.abs(gain) < 0.0005 ? "0" : `${gain > 0 ? "+" : "−"}${Math.abs(gain).toFixed(3)}`;
  const rows = SIGNALS.map((signal) => [
    signal,
    ...figuresWithout(trainer, fits, signal).map((figure, at) => signed((full[at] ?? 0) - figure)),
  ]);
  const sets = trainer.sets.filter(({ isScored }) => isScored).map(({ name }) => name);
  return markdownTable(
    ["Signal", "MAP@30", "Trade queries", ...sets],
    [["**All signals**", ...full.map((figure) => figure.toFixed(3))], ...rows],
  );
}
