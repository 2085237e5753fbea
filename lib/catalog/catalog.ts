import { z } from "zod";
import { readDataFile } from "@/lib/text/data-file";
import { INDUSTRY_TYPES } from "./industry-type";
import { NaicsTable } from "./naics-table";
import { type Industry, type SicNode, SicTree } from "./sic-tree";

/** The built-in layer of the catalogue, from `data/`. */
export interface Catalog {
  sic: SicTree;
  naics: NaicsTable;
  /** Industry to the words that texts about its companies and products use. They are matched but never shown. */
  context: Record<string, string[]>;
  /** Harmonized System chapter to its title. */
  goodsChapters: Record<string, string>;
}

const phrasesSchema = z.string().transform((phrases) =>
  phrases
    .split(";")
    .map((phrase) => phrase.trim())
    .filter(Boolean),
);
const contextSchema = z.record(z.string(), phrasesSchema);
const titled = z.object({ code: z.string(), title: z.string() });
const divisionsSchema = z.array(titled.extend({ majorGroups: z.array(z.string()) }));
const industrySchema = titled.extend({
  type: z.enum(INDUSTRY_TYPES),
  naics: z.array(z.string()),
  terms: phrasesSchema,
});
const majorGroupSchema = titled.extend({ groups: z.array(titled.extend({ industries: z.array(industrySchema) })) });
const naicsSchema = z.record(z.string(), z.tuple([z.string()], z.string()));

function readSicTree(): SicTree {
  const branches: SicNode[] = [];
  const industries: Industry[] = [];
  for (const { majorGroups, ...division } of readDataFile("divisions.yaml", divisionsSchema)) {
    branches.push({ ...division, level: "division" });
    for (const file of majorGroups) {
      const { groups, ...majorGroup } = readDataFile(`sic/${file}.yaml`, majorGroupSchema);
      branches.push({ ...majorGroup, level: "major_group", parent: division.code });
      for (const { industries: members, ...group } of groups) {
        branches.push({ ...group, level: "industry_group", parent: majorGroup.code });
        for (const industry of members) industries.push({ ...industry, level: "industry", parent: group.code });
      }
    }
  }
  return new SicTree(branches, industries);
}

function readCatalog(): Catalog {
  const sic = readSicTree();
  const editions = {
    current: readDataFile("naics/2022.yaml", naicsSchema),
    retired: readDataFile("naics/retired.yaml", naicsSchema),
    canada: readDataFile("naics/canada.yaml", naicsSchema),
  };
  return {
    sic,
    naics: new NaicsTable(editions, sic.industries),
    context: {
      ...readDataFile("context/goods.yaml", contextSchema),
      ...readDataFile("context/services.yaml", contextSchema),
    },
    goodsChapters: readDataFile("goods-chapters.yaml", z.record(z.string(), z.string())),
  };
}

let builtIn: Catalog | undefined;

/** The built-in catalogue, read once a process. */
export function loadCatalog(): Catalog {
  builtIn ??= readCatalog();
  return builtIn;
}
