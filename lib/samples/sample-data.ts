import { z } from "zod";
import { BusinessType } from "@/lib/db/generated/enums";
import { readDataFile } from "@/lib/text/data-file";

const list = z.string().transform((text) => text.split(/\s*;\s*/));
const flag = z.stringbool().default(false);
const attributes = z.record(z.string(), list);

const trade = z.strictObject({
  sic: list,
  weight: z.coerce.number().default(1),
  optional: flag,
  hubs: list.default([]),
  hubsOnly: flag,
  words: list,
  customers: list,
  certifications: list.default([]),
  wanted: list,
});

const voice = z.strictObject({
  businessType: z.enum(BusinessType),
  openings: list,
  histories: list,
  closings: list,
  attributes: attributes.default({}),
});

const specification = z.strictObject({
  sic: list,
  named: z
    .string()
    .default("")
    .transform((pattern) => new RegExp(pattern)),
  /** Whether it also fits work done to order, such as machining. */
  work: flag,
  attributes,
});

const language = z.strictObject({
  starts: list,
  endings: list,
  forms: z.record(z.string(), list),
  phones: z.record(z.string(), z.string()).default({}),
});

const voiceName = z.enum(["maker", "jobShop", "producer", "wholesaler", "retailer", "contractor", "provider"]);

export type Trade = z.infer<typeof trade>;
export type Voice = z.infer<typeof voice>;
export type VoiceName = z.infer<typeof voiceName>;
export type Specification = z.infer<typeof specification>;
export type Language = z.infer<typeof language>;

/** The files of `data/samples`, each of which explains its fields. */
export interface SampleData {
  trades: Trade[];
  voices: Record<VoiceName, Voice>;
  specifications: Specification[];
  languages: Language[];
  cities: Record<string, [share: number, cities: string[]]>;
}

export function readSampleData(): SampleData {
  return {
    trades: readDataFile("samples/trades.yaml", z.array(trade)),
    voices: readDataFile("samples/voices.yaml", z.record(voiceName, voice)),
    specifications: readDataFile("samples/specifications.yaml", z.array(specification)),
    languages: readDataFile("samples/names.yaml", z.array(language)),
    cities: readDataFile("samples/cities.yaml", z.record(z.string(), z.tuple([z.coerce.number(), list]))),
  };
}
