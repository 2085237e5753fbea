import { z } from "zod";
import { classifyRequestSchema, headingRequestSchema } from "@/lib/matching/requests";
import { searchQuerySchema, suggestRequestSchema } from "@/lib/search/query";
import { EXPORT_CAP } from "@/lib/service/caps";
import { companiesRequestSchema, exportRequestSchema } from "@/lib/service/requests";
import { MAX_BODY_KILOBYTES } from "../read-request";
import { classification, headingAnswer } from "./catalog-schemas";
import { company, companyList } from "./company-schemas";
import { ASSOCIATIONS_OPERATIONS } from "./features/associations";
import { EDITING_OPERATIONS } from "./features/editing";
import { LAB_OPERATIONS } from "./features/lab";
import { NAVIGATOR_OPERATIONS } from "./features/navigator";
import { WORDS_OPERATIONS } from "./features/words";
import type { Operation } from "./operation";
import { completions, mapAnswer, searchAnswer } from "./search-schemas";
import { health } from "./server-schemas";

const SORT = { sort: "The order. `distance` needs a city, a postal code or a radius in `location`." };
const CONTACT_LIMIT = "`too_many_contacts`: the client has had its daily allowance of contact details.";

export const OPERATIONS: Operation[] = [
  {
    id: "search",
    method: "get",
    path: "/search",
    summary: "Search for suppliers",
    description:
      "Ranked companies, with facets and how the search was understood. With no parameters it lists them all. Results hold no contact details.",
    request: searchQuerySchema,
    meanings: { ...SORT, limit: "Results on a page.", offset: "Results to skip." },
    answer: searchAnswer,
    example: "industry=hydraulic+cylinders&location=Ohio",
  },
  {
    id: "map",
    method: "get",
    path: "/map",
    summary: "Locate a search's results",
    description:
      "Where all the results of a search are. It takes the search's parameters, but paging and order change nothing.",
    request: searchQuerySchema.omit({ sort: true, limit: true, offset: true }),
    answer: mapAnswer,
    example: "industry=hydraulic+cylinders",
  },
  {
    id: "suggest",
    method: "get",
    path: "/suggest",
    summary: "Complete what is being typed",
    description: "Terms, industries, company names and places.",
    request: suggestRequestSchema,
    meanings: { field: "The search field that is being typed in.", limit: "Completions to give." },
    answer: completions,
    example: "q=hydraul",
  },
  {
    id: "company",
    method: "get",
    path: "/companies/{slug}",
    summary: "Read a company",
    description:
      "A published company's whole profile. The slug of one that was merged into another redirects there (308).",
    answer: company,
    refusals: { 404: "`not_found`: no listed company has this slug.", 429: CONTACT_LIMIT },
  },
  {
    id: "companies",
    method: "get",
    path: "/companies",
    summary: "Read a shortlist",
    description:
      "Several profiles, in the order asked. Past the client's daily allowance they come without contact details.",
    request: companiesRequestSchema,
    answer: companyList,
  },
  {
    id: "export",
    method: "get",
    path: "/export",
    summary: "Download companies",
    description: `The companies in \`slugs\` or, without that, the first ${EXPORT_CAP} results of a search, as a CSV or Excel file.`,
    request: exportRequestSchema,
    meanings: SORT,
    refusals: {
      404: "`not_found`: no listed company has any of the slugs.",
      429: `\`too_many_exports\`: the client has had its hourly allowance of files. ${CONTACT_LIMIT}`,
    },
    example: "format=csv&industry=hydraulic+cylinders",
  },
  {
    id: "headings",
    method: "get",
    path: "/headings",
    summary: "Find catalogue headings",
    description: "The headings nearest to a phrase, each with its SIC code.",
    request: headingRequestSchema,
    meanings: {
      q: "The phrase.",
      limit: "Headings to give.",
      source: "Keeps to one source of headings. `sic-manual` includes the industry titles.",
      model: "The ranking model.",
    },
    answer: headingAnswer,
    example: "q=wooden+skids",
  },
  {
    id: "classify",
    method: "post",
    path: "/classify",
    summary: "Classify a business",
    description: "SIC industries for a few words or a whole company description.",
    request: classifyRequestSchema,
    meanings: { text: "What the business makes, sells or does.", limit: "Suggestions to give." },
    answer: classification,
    refusals: { 413: `\`body_too_large\`: the body is over ${MAX_BODY_KILOBYTES} kB.` },
    example: '{"text": "We build and repair wooden pallets"}',
  },
  ...NAVIGATOR_OPERATIONS,
  ...ASSOCIATIONS_OPERATIONS,
  ...EDITING_OPERATIONS,
  ...LAB_OPERATIONS,
  ...WORDS_OPERATIONS,
  {
    id: "health",
    method: "get",
    path: "/health",
    summary: "Check the server",
    description: "Answers once searches can be served.",
    answer: health,
  },
  {
    id: "openapi",
    method: "get",
    path: "/openapi.json",
    summary: "Read this description",
    description: "The API as an OpenAPI 3.1 document.",
    answer: z.looseObject({ openapi: z.string() }),
  },
];
