import { z } from "zod";
import type { Preview } from "@/lib/service/editing/preview";
import {
  listingChangeSchema,
  newListingSchema,
  previewRequestSchema,
  profileFieldsSchema,
  SUBMISSIONS_PER_HOUR,
  submissionSchema,
} from "@/lib/service/editing/requests";
import type { Listing } from "@/lib/service/editing/views";
import { classification } from "../catalog-schemas";
import { company, count, filing, text, texts } from "../company-schemas";
import { named } from "../named";
import type { Operation } from "../operation";

const listing = named<Listing>("Listing")(
  company.pick({ id: true, slug: true, name: true, status: true, isSample: true, placeName: true }).extend({
    version: count.describe("Send it back with a replacement."),
    profile: profileFieldsSchema,
    industries: texts.describe("The SIC codes that staff chose. Empty while EID files it."),
    filings: z.array(filing).describe("Where it is filed, the primary industry first."),
    correctedFields: texts.describe("Set by a person or through this API, so that no import overwrites them."),
    mergedIntoId: count.nullable(),
  }),
);

const preview = named<Preview>("Preview")(
  z.strictObject({
    place: z.strictObject({ name: text, isLocated: z.boolean().describe("Whether it is on the map.") }),
    suggestions: classification.shape.suggestions,
    filedUnder: texts.describe("The SIC codes that EID would file it under."),
    titles: z.record(text, text).describe("Of the SIC codes filed, given or asked about."),
    specifications: z.array(company.shape.products.element.shape.specifications).describe("For each product."),
    problems: z.record(text, text).describe("What a submission would be refused for, by field."),
    duplicates: z
      .array(company.pick({ id: true, slug: true, name: true, placeName: true }).extend({ reasons: texts }))
      .describe("Listed companies of the same name and place."),
  }),
);

const NO_COMPANY = { 404: "`not_found`: no company has this id." };

const ONE_LISTING = {
  path: "/listings/{id}",
  meanings: { id: "As a search result or a new listing gives it." },
  answer: listing,
  needsKey: true,
} as const;

export const EDITING_OPERATIONS: Operation[] = [
  {
    id: "submit",
    method: "post",
    path: "/submissions",
    summary: "Submit, correct or report a company",
    description: "Nothing is published or changed until the directory's staff approve it.",
    request: submissionSchema,
    answer: z.strictObject({ status: z.literal("pending") }),
    refusals: {
      404: "`not_found`: no listed company has this slug.",
      429: `\`too_many_requests\`: the client has sent ${SUBMISSIONS_PER_HOUR} within the hour.`,
    },
    example: '{"profile": {"name": "Example Pallets", "city": "Dayton, OH", "products": [{"name": "Wooden pallets"}]}}',
  },
  {
    id: "previewSubmission",
    method: "post",
    path: "/submissions/preview",
    summary: "Preview a profile",
    description: "How a profile would be placed, filed and read. Nothing is stored.",
    request: previewRequestSchema,
    answer: preview,
    example: '{"profile": {"name": "Example Pallets", "products": [{"name": "Wooden pallets, 48 x 40 in"}]}}',
  },
  {
    id: "createListing",
    method: "post",
    path: "/listings",
    summary: "Create a company",
    description: "It is published at once, unless `status` says otherwise.",
    request: newListingSchema,
    answer: listing,
    creates: true,
    needsKey: true,
    refusals: { 409: "`conflict`: it is the same as a stored company, which the message names." },
    example: '{"profile": {"name": "Example Pallets", "city": "Dayton, OH", "employees": "50-99"}}',
  },
  {
    ...ONE_LISTING,
    id: "readListing",
    method: "get",
    summary: "Read a company for editing",
    description: "Published or not. The answer, changed as you wish, is a valid replacement.",
    refusals: NO_COMPANY,
  },
  {
    ...ONE_LISTING,
    id: "replaceListing",
    method: "put",
    summary: "Replace a company",
    description:
      "The profile is replaced whole; `industries` and `status` stay when left out. Changes made since `version` are kept.",
    request: listingChangeSchema,
    refusals: {
      ...NO_COMPANY,
      409: "`conflict`: one of the same fields has changed since `version`, or it is deleted.",
    },
  },
  {
    ...ONE_LISTING,
    id: "deleteListing",
    method: "delete",
    summary: "Delete a company",
    description: "It leaves the directory at once. Staff can restore it from the list of companies.",
    refusals: NO_COMPANY,
  },
];
