import { z } from "zod";
import type {
  Chip,
  Completion,
  FieldReading,
  Interpretation,
  MapAnswer,
  SearchAnswer,
  SearchResult,
  Step,
} from "@/lib/search/answer";
import { type SearchFields, searchFieldsSchema } from "@/lib/search/query";
import { attributeName, codes, count, filing, listing, maybeText, share, text, texts } from "./company-schemas";
import { named } from "./named";

type Bare = { [Name in keyof SearchFields]: ReturnType<(typeof searchFieldsSchema.shape)[Name]["unwrap"]> };

/** Without the request's defaults: a field that a step leaves out keeps its value. */
export const bareFields = z.strictObject(
  Object.fromEntries(Object.entries(searchFieldsSchema.shape).map(([name, field]) => [name, field.unwrap()])) as Bare,
);
const changes = named<Partial<SearchFields>>("FieldChanges")(bareFields.partial());

export const step = named<Step>("Step")(
  z.strictObject({
    label: text,
    fields: changes,
    count: count.describe("The results of `interpretation.fields` with these `fields` replaced."),
  }),
);
const steps = z.array(step);

export const result = named<SearchResult>("SearchResult")(
  listing.extend({
    score: share,
    reasons: texts.describe("Why it matched, as sentences. What is quoted stands between “ and ”."),
    industries: z.array(filing).describe("The primary one first."),
    products: texts.describe("The first few names."),
    summary: maybeText.describe("The opening of the description."),
    requirements: z
      .array(
        z.strictObject({ name: attributeName, asked: text, verdict: z.enum(["met", "unknown"]), offered: maybeText }),
      )
      .describe("Each judged on the product that matched. A supplier that fails one is left out."),
    highlights: texts.describe("The words that matched, as the listing spells them."),
    distanceKm: z.number().nullable().describe("From the city, postal code or centre asked for."),
    businessTypes: texts,
    employees: maybeText,
  }),
);

const reading = named<FieldReading>("FieldReading")(
  z.strictObject({
    corrected: maybeText.describe("The field with its spelling repaired, when that changed it."),
    needs: texts.describe("The separate things asked for."),
    setAside: texts.describe("Words that do not decide the match."),
    industries: z.array(z.strictObject({ code: text, title: text, heading: maybeText, score: z.number() })),
  }),
);

const chip = named<Chip>("Chip")(
  z.strictObject({
    kind: z.enum(["industry", "product", "requirement", "phrase", "exclusion", "place", "constraint"]),
    field: searchFieldsSchema.keyof(),
    title: text,
    label: text.describe("As it was understood."),
    text: text.describe("Its words within the field. Replace them to edit it."),
    without: changes,
  }),
);

const interpretation = named<Interpretation>("Interpretation")(
  z.strictObject({
    fields: bareFields.describe("The search, with any sentence in `q` split into fields."),
    chips: z.array(chip).describe("Each thing that the search asks."),
    failedRequirements: count.describe("Suppliers left out for failing a requirement."),
    emptiedBy: maybeText.describe("When nothing matches, what emptied the result."),
    hasDistances: z.boolean(),
    industry: reading.nullable(),
    product: reading.nullable(),
    location: z
      .strictObject({ places: texts, alternatives: steps })
      .nullable()
      .describe("`places` is empty when the place is unknown, and then nothing matches."),
    sic: codes,
    fallback: z.enum(["no_heading", "no_companies", "few_companies"]).nullable(),
    notes: texts.describe("Sentences for the buyer."),
  }),
);

export const searchAnswer = named<SearchAnswer>("SearchAnswer")(
  z.strictObject({
    total: count,
    results: z.array(result),
    facets: z.strictObject({ industry: steps, place: steps, type: steps, size: steps }).describe("Narrower searches."),
    interpretation,
    relaxations: steps.describe("When nothing matches, the nearest searches that have results."),
  }),
);

const point = { latitude: z.number(), longitude: z.number() };

export const mapAnswer = named<MapAnswer>("MapAnswer")(
  z.strictObject({
    points: z.array(step.extend(point)).describe("The places with most results, each a step that narrows the search."),
    elsewhere: count.describe("Results that are at none of the points."),
    circle: z
      .strictObject({ ...point, radiusKm: z.number() })
      .nullable()
      .describe("The radius asked for."),
  }),
);

export const completions = named<{ completions: Completion[] }>("Completions")(
  z.strictObject({
    completions: z.array(
      z.strictObject({
        kind: z.enum(["term", "industry", "company", "place"]),
        text: text.describe("The field's whole text once this is chosen."),
        label: text,
        detail: text,
        slug: text.optional().describe("For a company."),
      }),
    ),
  }),
);
