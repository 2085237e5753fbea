import {
  comparisonRequestSchema,
  jumpRequestSchema,
  nodeRequestSchema,
  placeRequestSchema,
  reformulationRequestSchema,
} from "@/lib/service/navigator/requests";
import {
  comparison,
  countedTree,
  destinations,
  industryProfile,
  neighbourhood,
  reformulation,
} from "../navigator-schemas";
import type { Operation } from "../operation";

const UNKNOWN_CODE = { 404: "`not_found`: the SIC has no such code." };

export const NAVIGATOR_OPERATIONS: Operation[] = [
  {
    id: "sicNode",
    method: "get",
    path: "/sic/{code}",
    summary: "Read a SIC node",
    description:
      "A division (`D`), major group (`35`), industry group (`359`) or industry (`3593`) with its broader, narrower and related terms. A count takes in the nodes below, and no company twice.",
    request: placeRequestSchema,
    answer: neighbourhood,
    refusals: UNKNOWN_CODE,
  },
  {
    id: "sicTree",
    method: "get",
    path: "/sic",
    summary: "Read the SIC tree",
    description: "Every node with its companies and, given a place, how concentrated that place is in it.",
    request: placeRequestSchema,
    answer: countedTree,
    example: "location=Ohio",
  },
  {
    id: "reformulate",
    method: "get",
    path: "/reformulation",
    summary: "Broaden, narrow or shift a search",
    description:
      "Takes a search's parameters, and gives the broader, narrower and related searches, each with its number of results. `advice` proposes a step when the results are too few or too many.",
    request: reformulationRequestSchema,
    answer: reformulation,
    example: "industry=hydraulic+cylinders&location=Ohio",
  },
  {
    id: "industryProfile",
    method: "get",
    path: "/navigator/profile",
    summary: "Describe an industry",
    description: "A node's description, headings, NAICS equivalents, largest companies and breakdowns.",
    request: nodeRequestSchema,
    answer: industryProfile,
    refusals: UNKNOWN_CODE,
    example: "sic=2869",
  },
  {
    id: "industrySpreadsheet",
    method: "get",
    path: "/navigator/spreadsheet",
    summary: "Download an industry's figures",
    description: "CSV: the counts of a node, of all those under it and of its related nodes, then its breakdowns.",
    request: nodeRequestSchema,
    refusals: UNKNOWN_CODE,
    example: "sic=28&location=Ohio",
  },
  {
    id: "comparePlaces",
    method: "get",
    path: "/navigator/comparison",
    summary: "Compare two places",
    description: "Each place's companies and location quotient in a node, and in those directly under it.",
    request: comparisonRequestSchema,
    answer: comparison,
    refusals: UNKNOWN_CODE,
    example: "sic=D&a=Ohio&b=Texas",
  },
  {
    id: "findIndustries",
    method: "get",
    path: "/navigator/jump",
    summary: "Find SIC nodes",
    description: "The nodes that a code, the start of a title or any words lead to, the likeliest first.",
    request: jumpRequestSchema,
    answer: destinations,
    example: "q=wooden+pallets",
  },
];
