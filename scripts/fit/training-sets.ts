import { z } from "zod";
import { loadCatalog } from "@/lib/catalog/catalog";
import { NO_REFERENCE_DATA, type ReferenceData } from "@/lib/catalog/heading";
import { splitIndustryType } from "@/lib/catalog/heading-text";
import { SicTree } from "@/lib/catalog/sic-tree";
import { assembleParts, type MatcherParts, readBuiltIn } from "@/lib/matching/model/matcher-parts";
import type { UsesSignal } from "@/lib/matching/signals";
import { generateCompanies } from "@/lib/samples/generate";
import { readDataFile } from "@/lib/text/data-file";
import { bySic, type DataFolder, type LabelledText } from "../eval/sets";

/**
 * What the matcher holds. The partial layers let what they lack serve as unseen texts: one pack's entries, or every
 * eighth built-in term.
 */
export type Layer =
  "built-in" | "all packs" | "manual alone" | "index alone" | "fewer terms" | "fewer terms, all packs";

export interface TrainingSet {
  name: string;
  texts: LabelledText[];
  layers: Layer[];
  /** Whether its figures are reported, and so calibrate the confidence. */
  isScored: boolean;
  weight: number;
}

function isWithheld(rank: number): boolean {
  return rank % 8 === 5;
}

export function assembleLayer(layer: Layer, packs: ReferenceData, uses?: UsesSignal): MatcherParts {
  const reference = {
    "built-in": NO_REFERENCE_DATA,
    "all packs": packs,
    "manual alone": { ...packs, naicsIndex: [] },
    "index alone": { ...NO_REFERENCE_DATA, naicsIndex: packs.naicsIndex },
    "fewer terms": NO_REFERENCE_DATA,
    "fewer terms, all packs": packs,
  }[layer];
  const catalog = loadCatalog();
  if (!layer.startsWith("fewer terms")) return assembleParts(reference, [], readBuiltIn(catalog, uses));
  const branches = catalog.sic.nodes.filter(({ level }) => level !== "industry");
  const industries = catalog.sic.industries.map((industry) => ({
    ...industry,
    terms: industry.terms.filter((_, rank) => !isWithheld(rank)),
  }));
  return assembleParts(reference, [], readBuiltIn({ ...catalog, sic: new SicTree(branches, industries) }, uses));
}

/** A trader's terms are left out: they name goods, and someone who names goods alone means their makers. */
function builtInTerms(isChosen: (rank: number) => boolean): LabelledText[] {
  return loadCatalog()
    .sic.industries.filter(({ type }) => type !== "wholesale" && type !== "retail")
    .flatMap(({ code, terms }) => terms.filter((_, rank) => isChosen(rank)).map((term) => bySic(term, [code])));
}

/** These teach how a maker's, a wholesaler's and a repairer's accounts of the same goods differ. */
function generatedDescriptions(): LabelledText[] {
  const profiles = [...generateCompanies(loadCatalog(), { count: 900, seed: 2 })];
  return profiles.flatMap(({ description, sicCodes }) => (description ? bySic(description, sicCodes) : []));
}

/** Model-labelled subject lines of trade leads: the text, then the industries of its maker and its wholesaler. */
export function tradeLeads(): { text: string; codes: string[] }[] {
  const leads = readDataFile("training/trade-leads.yaml", z.array(z.tuple([z.string()], z.string())));
  return leads.map(([text, ...codes]) => ({ text, codes }));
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
  const manual = spread(packs.manualHeadings, 1300).map(({ code, text }) => {
    const { text: words, industryType = "" } = splitIndustryType(text);
    return bySic(/^(mf|mit)/.test(industryType) ? words : `${words}, ${industryType}`, [code]);
  });
  const index = spread(packs.naicsIndex, 1300).flatMap(({ code, text }) => folder.byNaics(text, [code]));
  return [
    scored("Purchase lines", "purchase-lines.csv", 1),
    scored("Products", "products.csv", 0.7),
    scored("Company descriptions", "company-descriptions.csv", 1),
    extra(
      "Known terms",
      spread(
        builtInTerms((rank) => rank % 5 === 1),
        1200,
      ),
      both,
      0.4,
    ),
    extra(
      "Trade leads",
      tradeLeads().map(({ text, codes }) =>
        bySic(
          text,
          codes.filter((code, at) => at === 0 || !/^5/.test(code)),
        ),
      ),
      both,
      1,
    ),
    extra("Generated descriptions", generatedDescriptions(), ["fewer terms", "fewer terms, all packs"], 0.2),
    extra("Withheld terms", spread(builtInTerms(isWithheld), 2000), ["fewer terms", "fewer terms, all packs"], 0.4),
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
