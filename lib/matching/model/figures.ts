import quickselect from "quickselect";

/** What single words say of an industry, over all its headings. */
const WORD_FIGURES = [
  "wordsCovered",
  "earlyWordsCovered",
  "sameWordsCovered",
  "cosine",
  "earlyCosine",
  "saturated",
  "likelihood",
  "wordShare",
  "earlyWordShare",
  "headShare",
  "closingShare",
  "firstShare",
] as const;

/** What its headings, taken whole, say of it. `fit` is how far text and heading cover each other; `contained`, how far the text holds the heading. */
const HEADING_FIGURES = [
  "textCovered",
  "fit",
  "fitWithHeads",
  "fitWithFirst",
  "builtInFit",
  "centralFit",
  "officialFit",
  "exactFit",
  "manyFits",
  "contained",
  "containedEarly",
  "containedClosing",
  "containedCentral",
  "manyContained",
  "manyContext",
  "ordered",
  "lessonFit",
] as const;

const NAMES = [...WORD_FIGURES, ...HEADING_FIGURES];

export const FIGURE_COUNT: number = NAMES.length;

export const FIGURE = Object.fromEntries(NAMES.map((name, offset) => [name, offset])) as Record<
  (typeof NAMES)[number],
  number
>;

/** A row of figures for each industry. */
export class Figures {
  private readonly cells: Float32Array;

  constructor(industries: number) {
    this.cells = new Float32Array(industries * FIGURE_COUNT);
  }

  get(industry: number, figure: number): number {
    return this.cells[industry * FIGURE_COUNT + figure] ?? 0;
  }

  add(industry: number, figure: number, value: number): void {
    this.cells[industry * FIGURE_COUNT + figure] = this.get(industry, figure) + value;
  }

  raise(industry: number, figure: number, value: number): void {
    if (value > this.get(industry, figure)) this.cells[industry * FIGURE_COUNT + figure] = value;
  }

  clear(): void {
    this.cells.fill(0);
  }

  /** The industries that lead by the sum of some figures, each figure scaled to its own leader. */
  leaders(
    industries: ArrayLike<number>,
    figures: readonly number[],
    count: number,
    boost: (industry: number) => number,
  ): number[] {
    const scores = new Float64Array(industries.length);
    for (const figure of figures) {
      let most = 1e-9;
      for (let at = 0; at < scores.length; at++) most = Math.max(most, this.get(industries[at] ?? 0, figure));
      for (let at = 0; at < scores.length; at++)
        scores[at] = (scores[at] ?? 0) + this.get(industries[at] ?? 0, figure) / most;
    }
    // The industry rides in the low digits, so that one numeric sort ranks both.
    const keys: number[] = [];
    for (let at = 0; at < scores.length; at++) {
      const industry = industries[at] ?? 0;
      keys.push(Math.round(1e4 * (scores[at] ?? 0) * boost(industry)) * 1024 + industry);
    }
    if (keys.length > count) quickselect(keys, keys.length - count);
    return keys
      .slice(-count)
      .sort((a, b) => b - a)
      .map((key) => key % 1024);
  }
}
