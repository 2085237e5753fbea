import { z } from "zod";
import type { ReviewKind } from "@/lib/db/generated/enums";
import type { MOST_PRODUCTS as STORED_PRODUCTS } from "@/lib/directory/profile";
import { BUSINESS_TYPES } from "@/lib/search/constraints/type-labels";
import { countParameter, textParameter } from "@/lib/text/parameters";

export const SUBMISSIONS_PER_HOUR = 10;

/** As long as a file's cell may be, so that whatever was imported can be edited. */
const LONGEST_TEXT = 20_000;
const MOST_ITEMS = 1000;
const MOST_PRODUCTS: typeof STORED_PRODUCTS = 5000;
/** For those who are signed in: room for a company with the most products. */
export const LISTING_KILOBYTES = 8192;

const text = z.string("must be text").max(LONGEST_TEXT, "must be at most 20,000 characters");
const maybeText = text.nullable();
const figure = z.union([text, z.number(), z.null()], "must be a number or text");

function listOf<Item extends z.ZodType>(item: Item, most = MOST_ITEMS): z.ZodArray<Item> {
  return z.array(item, "must be a list").max(most, `must have at most ${most.toLocaleString("en")} items`);
}

/** An unknown field is refused: a misspelt one would otherwise be dropped without a word. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? `has no field ${issue.keys.join(", ")}` : "must be an object",
  });
}

const productSchema = fields({
  name: text,
  description: maybeText.optional(),
  goodsCode: maybeText.optional().describe("Harmonized System code."),
  attributes: z
    .record(text, text, "must be an object of names and values")
    .optional()
    .describe('Such as `{"purity": "99.5% min"}`.'),
  role: z.enum(["sold", "wanted"], "must be sold or wanted").optional().describe("`sold` when left out."),
});

/** A profile as a person or a program writes it. Each value is read as the same cell of a file would be. */
export const profileFieldsSchema = fields({
  name: text,
  formerNames: listOf(text),
  street: maybeText,
  city: maybeText,
  region: maybeText.describe("A name or a code."),
  postalCode: maybeText,
  country: maybeText.describe("An English name or an ISO code."),
  website: maybeText,
  email: maybeText,
  phone: maybeText,
  sicCodes: listOf(text),
  naicsCodes: listOf(text),
  products: listOf(productSchema, MOST_PRODUCTS),
  description: maybeText,
  advertisement: maybeText,
  businessTypes: listOf(text).describe(`Of ${BUSINESS_TYPES.join(", ")}.`),
  certifications: listOf(text),
  employees: figure.describe("A number, or a range such as `50-99`."),
  annualSales: figure.describe("A number, or text such as `$1.5M`."),
  assets: figure,
  currency: maybeText.describe("ISO 4217."),
  yearFounded: figure,
  source: maybeText,
});

export type ProfileFields = z.infer<typeof profileFieldsSchema>;
export type ProfileField = keyof ProfileFields;
export type ProductFields = z.infer<typeof productSchema>;

const someFields = profileFieldsSchema.partial();
const code = textParameter(20).regex(/^\w+$/, "must be a SIC code");
const industries = listOf(code, 20);
const id = z.int32("must be a whole number").positive("must be above zero");

export const previewRequestSchema = z.object({
  profile: someFields,
  industries: industries.optional().describe("SIC codes whose titles are wanted."),
});

export type PreviewRequest = z.infer<typeof previewRequestSchema>;

export const staffPreviewRequestSchema = previewRequestSchema.extend({ id: id.optional() });

const STATUSES = ["published", "draft", "archived"] as const;
/** The most companies or review items that a page shows, and so that one request acts on. */
const MOST_AT_ONCE = 200;
const number = countParameter(1, 2 ** 31 - 1);

export const idSchema = z.object({ id: number });

export const newListingSchema = z.object({
  profile: someFields.required({ name: true }).describe("A field that is left out is empty."),
  industries: industries
    .optional()
    .describe("SIC codes to file it under, the primary one first. With an empty list EID files it."),
  status: z.enum(STATUSES, `must be one of ${STATUSES.join(", ")}`).optional(),
});

export const listingChangeSchema = newListingSchema.extend({
  version: id.optional().describe("As it was read. Without it, other people's changes are overwritten."),
});

export type ListingChange = z.infer<typeof listingChangeSchema>;

export const submissionSchema = z.object({
  kind: z
    .enum(["submission", "correction", "report"], "must be submission, correction or report")
    .default("submission")
    .describe("A new company, a correction of a listing, or a report about one."),
  slug: textParameter(200).optional().describe("Of the listing that is corrected or reported."),
  profile: someFields.optional().describe("Of a correction, only the fields to change. `source` is ignored."),
  message: textParameter(2000).optional().describe("For the reviewer. A report needs one."),
  email: textParameter(254)
    .regex(z.regexes.email, "must be an e-mail address")
    .optional()
    .describe("Where the reviewer can reply. It is never published."),
});

export type SubmissionRequest = z.infer<typeof submissionSchema>;

export const listRequestSchema = z.object({
  text: textParameter(200).optional(),
  status: z.enum([...STATUSES, "deleted", "merged"], "must be a status such as draft").optional(),
  importId: number.optional(),
  after: number.optional(),
});

export type ListRequest = z.infer<typeof listRequestSchema>;

export const bulkRequestSchema = z.object({
  ids: listOf(id, MOST_AT_ONCE),
  action: z.enum([...STATUSES, "delete", "restore"], "must be a status, delete or restore"),
});

export type BulkRequest = z.infer<typeof bulkRequestSchema>;

export const mergeRequestSchema = z.object({ keepId: id, dropId: id });
export const historyRequestSchema = z.object({ after: number.optional() });
export const revertRequestSchema = z.object({ revision: id });

export const REVIEW_KINDS = [
  "submission",
  "correction",
  "report",
  "draft",
  "duplicate",
  "code",
  "place",
] as const satisfies ReviewKind[];

export const queueRequestSchema = z.object({
  kind: z.enum(REVIEW_KINDS, `must be one of ${REVIEW_KINDS.join(", ")}`).optional(),
  after: textParameter(40).optional(),
});

export type QueueRequest = z.infer<typeof queueRequestSchema>;

const decisionSchema = z.object({
  id,
  action: z.enum(["accept", "reject"], "must be accept or reject"),
  code: code.optional(),
  place: profileFieldsSchema.pick({ city: true, region: true, postalCode: true, country: true }).optional(),
  keepId: id.optional(),
  profile: someFields.optional(),
});

export type DecisionRequest = z.infer<typeof decisionSchema>;

export const decisionsRequestSchema = z.object({ decisions: listOf(decisionSchema, MOST_AT_ONCE) });
