import { NO_REFERENCE_DATA, type ReferenceData } from "@/lib/catalog/heading";
import { splitIndustryType } from "@/lib/catalog/heading-text";
import { bySic, type DataFolder, type LabelledText } from "../eval/sets";

/** Which packs are installed. The two partial layers let each pack's own entries serve as unseen texts. */
export type Layer = "built-in" | "all packs" | "manual alone" | "index alone";

export interface TrainingSet {
  name: string;
  texts: LabelledText[];
  layers: Layer[];
  /** Whether its figures are reported, and so calibrate the confidence. */
  isScored: boolean;
  weight: number;
}

export function layerOf(layer: Layer, packs: ReferenceData): ReferenceData {
  if (layer === "manual alone") return { ...packs, naicsIndex: [] };
  if (layer === "index alone") return { ...NO_REFERENCE_DATA, naicsIndex: packs.naicsIndex };
  return layer === "built-in" ? NO_REFERENCE_DATA : packs;
}

/** About `count` items, evenly spread. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.ceil(items.length / count);
  return items.filter((_, at) => at % step === 0);
}

/**
 * The three labelled sets are nearly all factory goods and listed companies. The packs' entries and the registers'
 * companies add every other trade, small firms, and bare names.
 */
export function trainingSets(folder: DataFolder, packs: ReferenceData): TrainingSet[] {
  const both: Layer[] = ["built-in", "all packs"];
  const scored = (name: string, file: string, weight: number): TrainingSet => ({
    name,
    texts: folder.labelled(file),
    layers: both,
    isScored: true,
    weight,
  });
  const extra = (name: string, texts: LabelledText[], layers: Layer[], weight: number): TrainingSet => ({
    name,
    texts,
    layers,
    isScored: false,
    weight,
  });
  const companies = folder.rows("companies/companies.csv").filter((row) => row.naics && row.source !== "maryland_mbe");
  const registered = (text: (row: Record<string, string>) => string | undefined, count: number): LabelledText[] =>
    spread(companies.filter(text), count).flatMap((row) =>
      folder.byNaics(text(row) ?? "", row.naics?.split(";") ?? []),
    );
  const manual = spread(packs.manualHeadings, 1800).map(({ code, text }) => {
    const { text: words, industryType = "" } = splitIndustryType(text);
    return bySic(/^(mf|mit)/.test(industryType) ? words : `${words}, ${industryType}`, [code]);
  });
  const index = spread(packs.naicsIndex, 1800).flatMap(({ code, text }) => folder.byNaics(text, [code]));
  return [
    scored("Purchase lines", "purchase-lines.csv", 1),
    scored("Products", "products.csv", 0.7),
    scored("Company descriptions", "company-descriptions.csv", 1),
    extra("Manual headings", manual, ["built-in", "index alone"], 0.4),
    extra("NAICS index entries", index, ["built-in", "manual alone"], 0.4),
    extra(
      "Registered descriptions",
      registered((row) => row.description, 900),
      both,
      0.3,
    ),
    extra(
      "Registered names",
      registered((row) => row.name, 900),
      both,
      0.2,
    ),
  ];
}
