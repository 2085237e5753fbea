import { z } from "zod";
import { HEADING_SOURCES } from "@/lib/catalog/heading";
import type {
  Comparison,
  CountedTree,
  Destination,
  IndustryProfile,
  Move,
  Neighbour,
  Neighbourhood,
  PlaceScope,
  Reformulation,
  RelatedNeighbour,
} from "@/lib/navigator/answers";
import { codes, count, maybeText, share, text, texts } from "./company-schemas";
import { named } from "./named";
import { bareFields, result, step } from "./search-schemas";

const level = z.enum(["division", "major_group", "industry_group", "industry"]);
const companyCount = count.describe("The companies filed at or under the node, each counted once.");
const concentration = z
  .number()
  .nullable()
  .describe("The location quotient: the node's share of the place's companies, over its share of all companies.");

const neighbour = named<Neighbour>("SicNeighbour")(z.strictObject({ code: text, title: text, companyCount }));

const related = named<RelatedNeighbour>("RelatedNeighbour")(
  z.strictObject({
    ...neighbour.shape,
    kind: text.describe("The ground of the link, such as `same-goods`, `supplier` or `chosen-together`."),
    strength: share,
    reason: text,
  }),
);

const place = named<PlaceScope>("PlaceScope")(
  z.strictObject({
    name: maybeText.describe("None when the place is unknown, and then every count is 0."),
    notes: texts,
    alternatives: z.array(z.strictObject({ label: text, location: text })),
  }),
).nullable();

export const neighbourhood = named<Neighbourhood>("SicNode")(
  z.strictObject({
    ...neighbour.shape,
    level,
    broader: neighbour.nullable().describe("None for a division."),
    narrower: z.array(neighbour),
    related: z.array(related).describe("The strongest first."),
    siblings: z.array(neighbour),
    place,
  }),
);

export const countedTree = named<CountedTree>("SicTree")(
  z.strictObject({
    companyCount: count.describe("All the companies in the place, whether filed or not."),
    place,
    nodes: z.array(
      z.strictObject({ ...neighbour.shape, parent: text.describe("Empty for a division."), concentration }),
    ),
  }),
);

export const industryProfile = named<IndustryProfile>("IndustryProfile")(
  z.strictObject({
    ...neighbour.shape,
    level: level.nullable(),
    description: maybeText.describe("The SIC manual's, once its pack is installed."),
    related: z.array(related),
    headings: z.array(z.strictObject({ text, source: z.enum(HEADING_SOURCES) })),
    naics: codes,
    companies: z.array(result).describe("The largest ones."),
    breakdowns: z.strictObject({
      place: z.array(z.strictObject({ label: text, count, location: maybeText, concentration })),
      size: z.array(step),
      origin: z.array(z.strictObject({ label: text, count })),
    }),
  }),
);

const presence = z.strictObject({ companyCount, concentration });

export const comparison = named<Comparison>("PlaceComparison")(
  z.strictObject({
    a: place,
    b: place,
    rows: z.array(z.strictObject({ code: text, title: text, a: presence, b: presence })),
  }),
);

export const destinations = named<{ destinations: Destination[] }>("Destinations")(
  z.strictObject({ destinations: z.array(z.strictObject({ ...neighbour.shape, heading: maybeText })) }),
);

const move = named<Move>("Move")(
  z.strictObject({
    ...step.shape,
    count: count.describe("The results of the answer's `fields` with these `fields` replaced."),
    code: text.describe("A SIC code; empty for the whole tree."),
    isHeading: z.boolean().describe("Whether it leads below the industry, to the heading in `label`."),
    reason: maybeText,
  }),
);

export const reformulation = named<Reformulation>("Reformulation")(
  z.strictObject({
    fields: bareFields,
    total: count,
    centre: move.describe("Where the search stands in the tree."),
    replaced: maybeText.describe("The words that led to the centre, which a move replaces."),
    alsoMatched: z.array(move),
    broader: move.nullable(),
    narrower: z.array(move),
    related: z.array(move),
    advice: z.strictObject({ density: z.enum(["few", "many"]), moves: z.array(move) }).nullable(),
  }),
);
